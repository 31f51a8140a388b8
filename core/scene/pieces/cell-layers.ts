// The grids of a scene, seen alike: its layers of cells, and its painted areas.

import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { type CellGrid, type CellRange, readCells } from '../cells.ts';
import { newTileLayer } from '../defaults.ts';
import { changeLayer } from '../edits/layers.ts';
import { cellsInScene } from '../edits/tiles.ts';
import type { TileLayer } from '../layers.ts';
import type { Size } from '../objects.ts';
import { cellSizeOf } from '../placement.ts';
import type { Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import { type Orientation, PAINTED_AREAS } from './instance.ts';
import { contentLayers } from './layers.ts';
import { orientedCell, orientedTile } from './orientation.ts';
import type { Piece } from './piece.ts';

export interface Grid {
  offset: Point;
  cell: Size;
}

export interface CellLayer extends Grid {
  id: number;
  cells: CellGrid;
  /** Undefined for the painted areas. */
  layer?: TileLayer;
}

/** Bottom first, and the painted areas last. Rule layers are left out. */
export function cellLayersOf(scene: Scene): CellLayer[] {
  const layers = contentLayers(scene.layers).flatMap(({ layer, offset }) =>
    layer.kind === 'tiles' ? { id: layer.id, cells: layer.cells, layer, offset, cell: cellSizeOf(scene, layer) } : [],
  );
  const cell = { width: scene.tileWidth, height: scene.tileHeight };
  return [...layers, { id: PAINTED_AREAS, cells: scene.paintedAreas, offset: { x: 0, y: 0 }, cell }];
}

export function withLayerCells(scene: Scene, layerId: number, cells: CellGrid): Scene {
  if (layerId === PAINTED_AREAS) return withFields(scene, { paintedAreas: cells });
  return changeLayer(scene, layerId, (layer) => ('cells' in layer ? withFields(layer, { cells }) : layer));
}

/** The cell whose top left corner is nearest the point. */
export function cellFrom({ offset, cell }: Grid, { x, y }: Point) {
  return {
    column: Math.ceil((x - offset.x) / cell.width - 0.5) + 0,
    row: Math.ceil((y - offset.y) / cell.height - 0.5) + 0,
  };
}

/** The top left corner of a cell. */
export function cornerOf({ offset, cell }: Grid, column: number, row: number): Point {
  return { x: offset.x + column * cell.width, y: offset.y + row * cell.height };
}

/** The cells whose middles lie in the box. */
export function rangeIn(grid: Grid, { left, top, right, bottom }: Box): CellRange {
  const [first, past] = [cellFrom(grid, { x: left, y: top }), cellFrom(grid, { x: right, y: bottom })];
  return { left: first.column, top: first.row, right: past.column, bottom: past.row };
}

/** The cells that lie at least partly in the scene. */
export function rangeInScene(scene: Scene, { offset, cell }: Grid): CellRange {
  return cellsInScene(scene, { layer: { ...newTileLayer(0, ''), cellSize: cell }, offset });
}

/** Values and area types have no way up. */
export function orientedValue({ layer }: CellLayer, value: number, orientation: Orientation): number {
  return layer && layer.values === undefined ? orientedTile(value, orientation) : value;
}

/** The cells of one layer of a piece, flipped and turned. The range is about the piece's point 0, 0. */
export interface Block extends CellRange {
  source: CellLayer;
  /** Row by row. */
  values: Uint32Array;
}

function orientedBlock(source: CellLayer, bounds: Box, orientation: Orientation): Block {
  const from = rangeIn(source, bounds);
  const [a, b] = [
    orientedCell(from.left, from.top, orientation),
    orientedCell(from.right - 1, from.bottom - 1, orientation),
  ];
  const [left, top] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
  const [right, bottom] = [Math.max(a.column, b.column) + 1, Math.max(a.row, b.row) + 1];
  const given = readCells(source.cells, from);
  const values = new Uint32Array(given.length);
  const width = from.right - from.left;
  given.forEach((value, index) => {
    if (!value) return;
    const { column, row } = orientedCell(
      from.left + (index % width),
      from.top + Math.floor(index / width),
      orientation,
    );
    values[(row - top) * (right - left) + column - left] = orientedValue(source, value, orientation);
  });
  return { source, left, top, right, bottom, values };
}

const knownBlocks = new WeakMap<Piece, Map<number, Block[]>>();

/** One for each layer that has cells within the piece's bounds. */
export function blocksOf(piece: Piece, orientation: Orientation): Block[] {
  const known = knownBlocks.get(piece) ?? new Map<number, Block[]>();
  const key = 4 * orientation.turns + 2 * Number(orientation.flipX) + Number(orientation.flipY);
  const blocks =
    known.get(key) ??
    cellLayersOf(piece)
      .filter(({ cells }) => Object.keys(cells).length)
      .map((layer) => orientedBlock(layer, piece.bounds, orientation))
      .filter(({ values }) => values.some(Boolean));
  knownBlocks.set(piece, known.set(key, blocks));
  return blocks;
}

/** Visits each cell of a block whose piece has its point 0, 0 at the top left of the cell `origin`. */
export function forEachCell(
  { left, top, right, bottom, values }: Block,
  origin: { column: number; row: number },
  visit: (column: number, row: number, value: number, index: number) => void,
): void {
  let index = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++, index++) {
      visit(origin.column + column, origin.row + row, values[index], index);
    }
  }
}
