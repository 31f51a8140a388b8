// LDtk lets the tiles of one layer pile up, fade and lie off the grid. Here they become tiers.

import type { Point } from '../../geometry/point.ts';
import { cellAndShift, dealOut, isShifted, type LooseTile, propOf, type Tier } from '../../scene/auto-tiles/tiers.ts';
import { type CellChange, CHUNK_CELLS, chunkKey, withCells } from '../../scene/cells.ts';
import { newObjectLayer, newTileLayer } from '../../scene/defaults.ts';
import type { Layer } from '../../scene/layers.ts';
import type { Role } from '../../scene/objects.ts';
import { FLIP_X, FLIP_Y, makeTile } from '../../scene/tile.ts';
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

function readTile(fields: Fields, sheet: Sheet, pivotShift: Point): LooseTile {
  const size = sheet.tileset.tileWidth;
  const tileId = tileIdAt(sheet, pointOf(fields, 'src'));
  const corner = pointOf(fields, 'px');
  return {
    tile: makeTile(sheet.tileset.id, tileId, FLIPS[fields.integer('f', 0, 0) % FLIPS.length]),
    opacity: shareOf(fields, 'a', 1),
    ...cellAndShift(corner.x + pivotShift.x, corner.y + pivotShift.y, { width: size, height: size }),
    asProps: false,
  };
}

function withScatteredAsProps(tiles: LooseTile[]): LooseTile[] {
  const isScattered = new Set(tiles.map(({ shift }) => `${shift.x},${shift.y}`)).size > MOST_SHIFTS;
  return isScattered ? tiles.map((tile) => ({ ...tile, asProps: isShifted(tile) })) : tiles;
}

function layerOf(tier: Tier, layerId: number, size: number, role: Role, job: LevelJob): Layer {
  const { asProps, tiles, opacity, shift: offset } = tier;
  if (asProps) {
    const objects = tiles.map((loose) => propOf(loose, job.nextObjectId(), { width: size, height: size }, role));
    return { ...newObjectLayer(layerId, ''), opacity, objects };
  }
  const chunkOf = ({ column, row }: LooseTile) =>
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
  const ids: number[] = [];
  const tiers = dealOut(withScatteredAsProps(tiles), [], () => ids.push(job.nextLayerId()));
  return tiers.map((tier, index) => layerOf(tier, ids[index], sheet.tileset.tileWidth, role, job));
}
