import { boxCorners } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { Painting } from '../../../../core/scene/cell-runs.ts';
import type { CellGrid, CellRange } from '../../../../core/scene/cells.ts';
import { newTileLayer } from '../../../../core/scene/defaults.ts';
import { cellsInScene } from '../../../../core/scene/edits/tiles.ts';
import type { Size } from '../../../../core/scene/objects.ts';
import { cellSizeOf } from '../../../../core/scene/placement.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { Mark, Tone } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';

export interface Cell {
  column: number;
  row: number;
}

export interface TileGrid {
  offset: Point;
  cell: Size;
}

export function sceneGrid({ tileWidth, tileHeight }: Scene): TileGrid {
  return { offset: { x: 0, y: 0 }, cell: { width: tileWidth, height: tileHeight } };
}

/** The grid of the layer that a tile tool would draw on. */
export function targetGrid(editor: EditorStores): TileGrid {
  const scene = currentScene(editor);
  const target = targetLayer(editor, 'tiles');
  return target ? { offset: target.offset, cell: cellSizeOf(scene, target.layer) } : sceneGrid(scene);
}

export function cellUnder({ offset, cell }: TileGrid, { x, y }: Point): Cell {
  return { column: Math.floor((x - offset.x) / cell.width), row: Math.floor((y - offset.y) / cell.height) };
}

/** A cell's top left on the map. */
export function cellOrigin({ offset, cell }: TileGrid, { column, row }: Cell): Point {
  return { x: offset.x + column * cell.width, y: offset.y + row * cell.height };
}

/** The range with these two cells in opposite corners. */
export function rangeBetween(a: Cell, b: Cell): CellRange {
  return {
    left: Math.min(a.column, b.column),
    top: Math.min(a.row, b.row),
    right: Math.max(a.column, b.column) + 1,
    bottom: Math.max(a.row, b.row) + 1,
  };
}

/** Every cell from one to the other, both included, each touching the last at a side or a corner. */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / (steps || 1)),
    row: from.row + Math.round((down * step) / (steps || 1)),
  }));
}

export function rangeMark(grid: TileGrid, range: CellRange, tone: Tone): Mark & { kind: 'outline' } {
  const { x: left, y: top } = cellOrigin(grid, { column: range.left, row: range.top });
  const { x: right, y: bottom } = cellOrigin(grid, { column: range.right, row: range.bottom });
  const points = boxCorners({ left, top, right, bottom });
  return { kind: 'outline', outline: { points, closed: true, radius: 0 }, tone };
}

/** The cells of the layer that a tile tool would draw on, and the range of them that is inside the scene. */
export function targetCells(editor: EditorStores): { cells: CellGrid; inside: CellRange } {
  const target = targetLayer(editor, 'tiles') ?? { layer: newTileLayer(0, ''), offset: { x: 0, y: 0 } };
  return { cells: target.layer.cells, inside: cellsInScene(currentScene(editor), target) };
}

/** A block of cells centred on this cell. */
export function rangeAround({ column, row }: Cell, columns: number, rows = columns): CellRange {
  const [left, top] = [column - Math.floor(columns / 2), row - Math.floor(rows / 2)];
  return { left, top, right: left + columns, bottom: top + rows };
}

export const sameCell = (a: Cell, b: Cell) => a.column === b.column && a.row === b.row;

export function paintingMark(
  { offset, cell }: TileGrid,
  painting: Painting,
  tone: Tone = 'accent',
): Mark & { kind: 'painting' } {
  return { kind: 'painting', painting, offset, cell, tone };
}

/** A label above the range that gives its size. */
export function sizeMark(grid: TileGrid, { left, top, right, bottom }: CellRange): Mark {
  const at = cellOrigin(grid, { column: (left + right) / 2, row: top });
  return { kind: 'label', at, text: `${right - left} × ${bottom - top}` };
}
