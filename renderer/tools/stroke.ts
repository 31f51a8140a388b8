import type { CellChange } from '../../core/scene/cells.ts';
import { paintTiles } from '../../core/scene/edits/tiles.ts';
import { editScene, type Workbench } from '../document/current.ts';
import { claimLayer, refusesEdits } from './target-layer.ts';
import { type Cell, cellsAlong, cellUnder, targetGrid } from './tile-grid.ts';
import type { Next, ToolPointer, ToolState } from './tool.ts';

interface Stroke {
  label: string;
  /** What passing over one cell does. */
  changesAt(cell: Cell): CellChange[];
  /** The state to go back to. Its preview stays on during the stroke. */
  resting: ToolState;
}

/** Paints every cell that the pointer passes until it is released, as one undo step. */
export function beginStroke(bench: Workbench, press: ToolPointer, { label, changesAt, resting }: Stroke): Next {
  if (refusesEdits(bench, 'tiles')) return undefined;
  bench.document.beginGesture(label);
  const { layer } = claimLayer(bench, 'tiles', 'Tiles');
  const grid = targetGrid(bench);
  let last = cellUnder(grid, press.at);

  const paintTo = ({ at }: ToolPointer): undefined => {
    const cell = cellUnder(grid, at);
    const changes = cellsAlong(last, cell).flatMap(changesAt);
    last = cell;
    editScene(bench, label, (scene) => paintTiles(scene, layer.id, changes));
  };

  paintTo(press);
  return {
    hint: 'Release to finish. Esc cancels the stroke.',
    busy: true,
    move: paintTo,
    up(release) {
      paintTo(release);
      bench.document.commitGesture();
      return resting;
    },
    preview: resting.preview,
  };
}
