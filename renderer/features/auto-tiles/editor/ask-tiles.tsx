import { useState } from 'react';
import type { TileBlock } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import type { Tile } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { Stamp } from '../../tiles/index.ts';
import { likelyTileset, SheetPicker } from '../SheetPicker.tsx';

const blockOf = ({ columns, rows, tiles }: Stamp): TileBlock =>
  Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));

function TilesDialog({ start, close }: { start: Tileset; close: Close<TileBlock[]> }) {
  /** The last is the one that is being dragged out, and Ctrl keeps the settled ones. */
  const [{ stamps }, setPicked] = useState<Record<'settled' | 'stamps', Stamp[]>>({ settled: [], stamps: [] });
  const tiles = new Set(stamps.flatMap((stamp) => stamp.tiles).filter(Boolean));
  const isTooLarge = stamps.some(({ columns, rows }) => Math.max(columns, rows) > LIMITS.ruleStamp.most);
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button
        disabled={isTooLarge || stamps.every((stamp) => stamp.tiles.length < 2)}
        onClick={() => close(stamps.map(blockOf))}
      >
        Add as a stamp
      </Button>
      <Button tone="primary" disabled={!tiles.size} onClick={() => close([...tiles].map((tile) => [[tile]]))}>
        {tiles.size > 1 ? `Add ${tiles.size} random tiles` : 'Add tile'}
      </Button>
    </>
  );
  return (
    <Dialog title="Tiles for the rule" width={640} onCancel={close} footer={footer}>
      <SheetPicker
        start={start}
        chosen={tiles}
        onChoose={(stamp, adding) =>
          setPicked(({ settled }) => ({ settled, stamps: adding ? [...settled, stamp] : [stamp] }))
        }
        onSettle={() => setPicked((picked) => ({ ...picked, settled: picked.stamps }))}
      />
      <p className="note">Click a tile, or drag over several. Ctrl adds more. A stamp is drawn whole.</p>
    </Dialog>
  );
}

/** `near` is a tile of the sheet to start on. */
export async function askForTiles(editor: Editor, near?: Tile): Promise<TileBlock[] | undefined> {
  const start = likelyTileset(editor, near);
  if (start) return editor.dialogs.open<TileBlock[]>((close) => <TilesDialog start={start} close={close} />);
  editor.notices.show('warning', 'There are no tiles to draw with', ['Add a tileset in the Tilesets panel.']);
  return undefined;
}
