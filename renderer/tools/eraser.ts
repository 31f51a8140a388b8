import type { Workbench } from '../document/current.ts';
import { beginStroke } from './stroke.ts';
import { targetLayer } from './target-layer.ts';
import { cellUnder, rangeBetween, rangeMark, targetGrid } from './tile-grid.ts';
import type { ToolState } from './tool.ts';

export function eraserTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: 'Drag to erase tiles from the chosen layer.',
    down(press) {
      if (press.button !== 'left' || !targetLayer(bench, 'tiles')) return undefined;
      return beginStroke(bench, press, { label: 'Erase', changesAt: (cell) => [{ ...cell, value: 0 }], resting });
    },
    preview(pointer) {
      if (!pointer) return [];
      const grid = targetGrid(bench);
      const cell = cellUnder(grid, pointer.at);
      return [rangeMark(grid, rangeBetween(cell, cell), 'danger')];
    },
  };
  return resting;
}
