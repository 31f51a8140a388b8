import type { TileBlock } from '../../../core/scene/auto-tiles/tile-rules.ts';
import { tilesetOf } from '../../../core/scene/tilesets.ts';
import { drawTile, tileLooks } from '../../canvas/art/tile-looks.ts';
import { PreviewCanvas } from '../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentProject } from '../../kernel/view/current.ts';

/** A block of tiles, fitted in a square of `side` CSS pixels. */
export function TilesPicture({ block, side }: { block: TileBlock; side: number }) {
  const { images } = useEditor();
  const tilesets = useEditorState((editor) => currentProject(editor).tilesets);
  const { tileWidth: width = 1, tileHeight: height = 1 } = tilesetOf(tilesets, block.flat().find(Boolean) ?? 0) ?? {};
  const box = { left: 0, top: 0, right: block[0].length * width, bottom: block.length * height };
  return (
    <span className="tiles-picture chequered" style={{ width: side, height: side }}>
      <PreviewCanvas
        box={box}
        zoom={side / Math.max(box.right, box.bottom)}
        paint={(drawing) => {
          const looks = tileLooks(images, tilesets, { width, height });
          for (const [row, tiles] of block.entries()) {
            for (const [column, tile] of tiles.entries())
              if (tile) drawTile(drawing, looks.of(tile), column * width, row * height);
          }
        }}
      />
    </span>
  );
}
