// LDtk lets the tiles of one layer pile up, fade and lie off the grid. A layer of Polku's holds one tile a cell,
// so they are dealt out to as few layers as keep every overlap in order.

import type { Point } from '../../geometry/point.ts';
import { type CellChange, CHUNK_CELLS, chunkKey, withCells } from '../../scene/cells.ts';
import { newObject, newObjectLayer, newTileLayer } from '../../scene/defaults.ts';
import type { Layer } from '../../scene/layers.ts';
import type { Role } from '../../scene/objects.ts';
import { FLIP_X, FLIP_Y, makeTile, type Tile } from '../../scene/tile.ts';
import { Fields } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { within } from '../text.ts';
import type { LevelJob } from './job.ts';
import { pointOf, shareOf } from './records.ts';
import { type Sheet, tileIdAt } from './tilesets.ts';

/** With more ways than this of lying off the grid, as random offsets give, such tiles become props. */
const MOST_SHIFTS = 4;
/** By the two bits of `f`. */
const FLIPS = [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y];

interface PlacedTile {
  tile: Tile;
  opacity: number;
  column: number;
  row: number;
  /** From the cell's top left, less than a cell. */
  shift: Point;
}

/** Tiles that can share a layer. */
interface Tier {
  layerId: number;
  /** Equal for tiles with the same opacity and shift. */
  kind: string;
  asProps: boolean;
  tiles: PlacedTile[];
}

/** Any cell within the coordinate limit, as one exact number. */
const cellKey = (column: number, row: number) => row * 2 ** 25 + column;

function readTile(fields: Fields, sheet: Sheet, pivotShift: Point): PlacedTile {
  const size = sheet.tileset.tileWidth;
  const tileId = tileIdAt(sheet, pointOf(fields, 'src'));
  const corner = pointOf(fields, 'px');
  const [x, y] = [corner.x + pivotShift.x, corner.y + pivotShift.y];
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  return {
    tile: makeTile(sheet.tileset.id, tileId, FLIPS[fields.integer('f', 0, 0) % FLIPS.length]),
    opacity: shareOf(fields, 'a', 1),
    column,
    row,
    shift: { x: x - column * size, y: y - row * size },
  };
}

function cellsUnder({ column, row, shift }: PlacedTile): number[] {
  const columns = shift.x ? [column, column + 1] : [column];
  return (shift.y ? [row, row + 1] : [row]).flatMap((y) => columns.map((x) => cellKey(x, y)));
}

function dealOut(tiles: readonly PlacedTile[], job: LevelJob): Tier[] {
  const shiftOf = ({ shift }: PlacedTile) => `${shift.x},${shift.y}`;
  const isScattered = new Set(tiles.map(shiftOf)).size > MOST_SHIFTS;
  const tiers: (Tier & { taken: Set<number> })[] = [];
  const topTier = new Map<number, number>();
  for (const placed of tiles) {
    const asProps = isScattered && !!(placed.shift.x || placed.shift.y);
    const kind = `${placed.opacity} ${asProps ? 'props' : shiftOf(placed)}`;
    const under = cellsUnder(placed);
    let index = Math.max(...under.map((cell) => topTier.get(cell) ?? 0));
    while (index < tiers.length && (tiers[index].kind !== kind || tiers[index].taken.has(under[0]))) index++;
    tiers[index] ??= { layerId: job.nextLayerId(), kind, asProps, tiles: [], taken: new Set() };
    tiers[index].tiles.push(placed);
    if (!asProps) tiers[index].taken.add(under[0]);
    for (const cell of under) topTier.set(cell, index);
  }
  return tiers;
}

function layerOf({ layerId, asProps, tiles }: Tier, size: number, role: Role, job: LevelJob): Layer {
  const [{ opacity, shift: offset }] = tiles;
  if (asProps) {
    const objects = tiles.map(({ tile, column, row, shift }) => {
      const shape = { kind: 'prop', tile, width: size, height: size, anchor: { x: 0, y: 0 } } as const;
      const figure = { x: column * size + shift.x, y: row * size + shift.y, rotation: 0, shape };
      return newObject(job.nextObjectId(), figure, role);
    });
    return { ...newObjectLayer(layerId, ''), opacity, objects };
  }
  const chunkOf = ({ column, row }: PlacedTile) =>
    chunkKey(Math.floor(column / CHUNK_CELLS), Math.floor(row / CHUNK_CELLS));
  job.spendChunks(new Set(tiles.map(chunkOf)).size);
  const changes: CellChange[] = tiles.map(({ column, row, tile }) => ({ column, row, value: tile }));
  return {
    ...emptyTileLayer(layerId, size, job),
    opacity,
    offset,
    cells: withCells({}, changes),
  };
}

export function emptyTileLayer(id: number, gridSize: number, job: LevelJob) {
  return { ...newTileLayer(id, ''), ...job.ownGrid(gridSize) };
}

/** Unnamed layers, bottom first, that draw the tiles as LDtk does. `role` is for those that become props. */
export function stackTiles(
  records: readonly JsonRecord[],
  { sheet, pivotShift, role }: { sheet: Sheet; pivotShift: Point; role: Role },
  job: LevelJob,
): Layer[] {
  const tiles = records.map((record, index) =>
    within(
      () => `tile ${index + 1}`,
      () => readTile(new Fields(record), sheet, pivotShift),
    ),
  );
  return dealOut(tiles, job).map((tier) => layerOf(tier, sheet.tileset.tileWidth, role, job));
}
