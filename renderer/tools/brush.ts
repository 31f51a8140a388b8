import type { CellChange } from '../../core/scene/cells.ts';
import type { Workbench } from '../document/current.ts';
import type { Stamp } from '../document/stamp.ts';
import { beginPick } from './pick-tiles.ts';
import { beginStroke } from './stroke.ts';
import { type Cell, cellOrigin, cellUnder, rangeMark, targetGrid } from './tile-grid.ts';
import type { ToolState } from './tool.ts';

/** The cells that a stamp covers when it is held by its middle. */
function stampRange({ columns, rows }: Pick<Stamp, 'columns' | 'rows'>, { column, row }: Cell) {
  const [left, top] = [column - Math.floor(columns / 2), row - Math.floor(rows / 2)];
  return { left, top, right: left + columns, bottom: top + rows };
}

function stampChanges(stamp: Stamp, cell: Cell): CellChange[] {
  const { left, top } = stampRange(stamp, cell);
  return stamp.tiles.flatMap((value, index) =>
    value ? { column: left + (index % stamp.columns), row: top + Math.floor(index / stamp.columns), value } : [],
  );
}

export function brushTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: 'Drag to paint. Right-click or right-drag picks tiles from the map.',
    down(press) {
      if (press.button === 'right') return beginPick(bench, press, resting);
      const { stamp } = bench.view.getState();
      if (stamp)
        return beginStroke(bench, press, { label: 'Paint', changesAt: (cell) => stampChanges(stamp, cell), resting });
      bench.notices.show('warning', 'The brush has no tile', ['Choose one in the Tilesets panel.']);
      return undefined;
    },
    preview(pointer) {
      if (!pointer) return [];
      const { stamp } = bench.view.getState();
      const grid = targetGrid(bench);
      const range = stampRange(stamp ?? { columns: 1, rows: 1 }, cellUnder(grid, pointer.at));
      const frame = rangeMark(grid, range, 'accent');
      const origin = cellOrigin(grid, { column: range.left, row: range.top });
      return stamp ? [{ kind: 'tiles', stamp, origin, cell: grid.cell }, frame] : [frame];
    },
  };
  return resting;
}
