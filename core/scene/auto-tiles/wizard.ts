// Makes the rules for a terrain from a sheet in a standard layout.

import type { Point } from '../../geometry/point.ts';
import type { Size } from '../objects.ts';
import {
  FLIP_X,
  FLIP_Y,
  flipsOf,
  makeTile,
  sheetPosition,
  sheetTileId,
  type Tile,
  tileIdOf,
  tilesetIdOf,
} from '../tile.ts';
import { sheetSize, type Tileset, tilesetOf } from '../tilesets.ts';
import { joinsAt, NEIGHBOURS, type SheetLayout } from './sheet-layouts.ts';
import { type CellTest, newTileRule, type TileBlock, type TileRule, type ValueChoice } from './tile-rules.ts';

export interface TerrainSheet {
  layout: SheetLayout;
  /** In the shape of the layout's masks. For a gap, the tile across from it is mirrored, or a plainer one is used. */
  tiles: TileBlock;
  /** The cells that it draws on. */
  value: ValueChoice;
  /** The neighbours towards which it draws no edge, if those are more than `value`. */
  joins?: ValueChoice;
  /** Whether the terrain goes on past the scene's edge. It does unless this is false. */
  runsOffEdge?: boolean;
  /** Of the map's grid. */
  cell: Size;
}

/** The tiles of a layout whose top left is this tile of a sheet. */
export function sheetBlock({ masks }: SheetLayout, topLeft: Tile): TileBlock {
  const { column, row } = sheetPosition(tileIdOf(topLeft));
  return masks.map((line, y) =>
    line.map((mask, x) => (mask === null ? 0 : makeTile(tilesetIdOf(topLeft), sheetTileId(column + x, row + y)))),
  );
}

function mirroredMask(mask: number, flips: number): number {
  const [signX, signY] = [flips & FLIP_X ? -1 : 1, flips & FLIP_Y ? -1 : 1];
  const indexAcross = ({ x, y }: Point) => NEIGHBOURS.findIndex((each) => each.x === x * signX && each.y === y * signY);
  return NEIGHBOURS.reduce((sum, each, index) => (joinsAt(mask, index) ? sum + 2 ** indexAcross(each) : sum), 0);
}

/** The block with each gap filled by the mirror image of another tile, where one fits. */
export function withMirroredTiles({ masks }: SheetLayout, tiles: TileBlock): TileBlock {
  const given = new Map(masks.flatMap((line, y) => line.map((mask, x) => [mask, tiles[y]?.[x] ?? 0] as const)));
  const tileFor = (mask: number) => {
    const flips = [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y].find((each) => given.get(mirroredMask(mask, each)));
    return flips === undefined ? 0 : ((given.get(mirroredMask(mask, flips)) ?? 0) ^ flips) >>> 0;
  };
  return masks.map((line) => line.map((mask) => (mask === null ? 0 : tileFor(mask))));
}

/** The neighbours that a tile shows an edge to. A corner counts only between two sides that are joined. */
function gapsOf(mask: number, kind: SheetLayout['kind']): { sides: number[]; corners: number[] } {
  const open = [...NEIGHBOURS.keys()].filter((index) => !joinsAt(mask, index));
  const isInnerCorner = (index: number) => index % 2 === 1 && joinsAt(mask, index - 1) && joinsAt(mask, index + 1);
  return { sides: open.filter((index) => index % 2 === 0), corners: kind === 'blob' ? open.filter(isInnerCorner) : [] };
}

/** It asks only for the gaps. Tried from the most gaps to the fewest, the closest tile that the sheet has then wins. */
function edgePattern(mask: number, { layout, value, joins = value }: TerrainSheet): CellTest[][] {
  const { sides, corners } = gapsOf(mask, layout.kind);
  if (!sides.length && !corners.length) return [[value]];
  const pattern = [0, 1, 2].map((y) => [0, 1, 2].map((x): CellTest => (x === 1 && y === 1 ? value : '')));
  for (const index of [...sides, ...corners]) pattern[1 + NEIGHBOURS[index].y][1 + NEIGHBOURS[index].x] = `!${joins}`;
  return pattern;
}

/** For the tile at the cell's top left corner. */
function cornerPattern(mask: number, { value }: TerrainSheet): CellTest[][] {
  const [topRight, bottomRight, bottomLeft, topLeft] = [1, 3, 5, 7].map(
    (index): CellTest => (joinsAt(mask, index) ? value : `!${value}`),
  );
  return [
    [topLeft, topRight, ''],
    [bottomLeft, bottomRight, ''],
    ['', '', ''],
  ];
}

export function rulesFromSheet(sheet: TerrainSheet, makeId: () => number): TileRule[] {
  const { layout, cell, runsOffEdge = true } = sheet;
  const tiles = withMirroredTiles(layout, sheet.tiles);
  const pieces = layout.masks.flatMap((line, y) =>
    line.flatMap((mask, x) => (mask !== null && tiles[y][x] ? { mask, tile: tiles[y][x] } : [])),
  );
  const rank = ({ mask }: { mask: number }) => {
    const { sides, corners } = gapsOf(mask, layout.kind);
    return sides.length * NEIGHBOURS.length + corners.length;
  };
  return pieces
    .sort((a, b) => rank(b) - rank(a))
    .map(({ mask, tile }) => {
      const common = { blocks: [[[tile]]], outside: runsOffEdge ? 'nearest' : 'empty' } satisfies Partial<TileRule>;
      if (layout.kind !== 'corners') return newTileRule(makeId(), { ...common, pattern: edgePattern(mask, sheet) });
      const offset = { x: -cell.width / 2, y: -cell.height / 2 };
      // Such a tile covers only part of the cell, so other terrains must still draw beneath it.
      return newTileRule(makeId(), { ...common, pattern: cornerPattern(mask, sheet), offset, stops: false });
    });
}

export function isOnSheet(tile: Tile, tilesets: readonly Tileset[]): boolean {
  const tileset = tilesetOf(tilesets, tile);
  if (!tileset?.image) return tileset?.tiles[tileIdOf(tile)] !== undefined;
  const [{ column, row }, { columns, rows }] = [sheetPosition(tileIdOf(tile)), sheetSize(tileset)];
  return column < columns && row < rows;
}

/** For each tile, the one at the same place of a block whose top left is `topLeft`, or 0 if that is off the sheet. */
export function movedTiles(tiles: readonly Tile[], topLeft: Tile, tilesets: readonly Tileset[]): Map<Tile, Tile> {
  const placeOf = (tile: Tile) => sheetPosition(tileIdOf(tile));
  const [across, down] = (['column', 'row'] as const).map(
    (axis) => placeOf(topLeft)[axis] - tiles.reduce((least, tile) => Math.min(least, placeOf(tile)[axis]), Infinity),
  );
  return new Map(
    tiles.map((tile) => {
      const { column, row } = placeOf(tile);
      const moved = makeTile(tilesetIdOf(topLeft), sheetTileId(column + across, row + down), flipsOf(tile));
      return [tile, isOnSheet(moved, tilesets) ? moved : 0];
    }),
  );
}
