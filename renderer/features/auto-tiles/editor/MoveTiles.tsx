import { Move } from 'lucide-react';
import { useState } from 'react';
import { mapRuleTiles } from '../../../../core/scene/auto-tiles/references.ts';
import { setGroupFields } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import type { TileRuleGroup } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { movedTiles } from '../../../../core/scene/auto-tiles/wizard.ts';
import { type Tile, withoutFlips } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { likelyTileset, SheetPicker } from '../SheetPicker.tsx';
import { editRules } from './actions.ts';

type Moves = Map<Tile, Tile>;

function MoveDialog({ tiles, start, close }: { tiles: Tile[]; start: Tileset; close: Close<Moves> }) {
  const { tilesets } = currentProject(useEditor());
  const [moves, setMoves] = useState<Moves>();
  const targets = moves ? [...moves.values()] : tiles;
  const fits = !targets.includes(0);
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button tone="primary" disabled={!moves || !fits} onClick={() => close(moves)}>
        Use these
      </Button>
    </>
  );
  return (
    <Dialog title="Use other tiles" width={640} onCancel={close} footer={footer}>
      <SheetPicker
        start={start}
        chosen={new Set(targets.map(withoutFlips))}
        onChoose={(stamp) => setMoves(movedTiles(tiles, stamp.tiles.findLast(Boolean) ?? 0, tilesets))}
      />
      <p className={fits ? 'note' : 'error'}>
        {fits
          ? 'Click the top left of a part of a sheet that is laid out as these tiles are.'
          : 'Some of the tiles would lie off the sheet.'}
      </p>
    </Dialog>
  );
}

/** Leads a group's rules to tiles that are laid out in the same way elsewhere. */
export function MoveTiles({ group }: { group: TileRuleGroup }) {
  const editor = useEditor();
  const tiles = group.rules.flatMap(({ blocks }) => blocks.flat(2)).filter(Boolean);
  async function ask(): Promise<void> {
    const start = likelyTileset(editor, tiles[0]);
    const moves = start && (await editor.dialogs.open<Moves>((close) => <MoveDialog {...{ tiles, start, close }} />));
    if (!moves) return;
    editRules(editor, 'Use other tiles', (ruleSet) => {
      const [{ rules }] = mapRuleTiles({ ...ruleSet, groups: [group] }, (tile) => moves.get(tile) ?? tile).groups;
      return setGroupFields(ruleSet, group.id, { rules });
    });
  }
  return (
    <Button icon={Move} disabled={!tiles.length} onClick={ask}>
      Use other tiles…
    </Button>
  );
}
