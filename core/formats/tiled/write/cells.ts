import { joinBoxes } from '../../../geometry/box.ts';
import { type CellRange, chunkRange, readCells } from '../../../scene/cells.ts';
import type { TileLayer } from '../../../scene/layers.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { sourceNotes } from '../foreign.ts';
import { encodeTileData, type TileEncoding } from '../syntax/tile-data.ts';
import type { GidNumbering } from './gids.ts';

/** The size that Tiled saves chunks in, and that many loaders count on. */
const TILED_CHUNK_CELLS = 16;
/** Past this, plain numbers make a file too large to be of use. */
const MOST_PLAIN_CELLS = 2 ** 20;

/** The source's, though zstd becomes zlib, which every loader reads. */
function encodingOf(layer: TileLayer, cellCount: number): TileEncoding | null {
  const { encoding, compression } = sourceNotes(layer);
  if (encoding !== 'base64') return cellCount > MOST_PLAIN_CELLS ? { encoding: 'base64', compression: 'zlib' } : null;
  return { encoding, compression: compression === 'gzip' ? compression : compression ? 'zlib' : '' };
}

function tiledChunks({ cells }: TileLayer): CellRange[] {
  const ranges: CellRange[] = [];
  for (const key of Object.keys(cells)) {
    const whole = chunkRange(key);
    for (let top = whole.top; top < whole.bottom; top += TILED_CHUNK_CELLS) {
      for (let left = whole.left; left < whole.right; left += TILED_CHUNK_CELLS) {
        const range = { left, top, right: left + TILED_CHUNK_CELLS, bottom: top + TILED_CHUNK_CELLS };
        if (readCells(cells, range).some(Boolean)) ranges.push(range);
      }
    }
  }
  return ranges.sort((a, b) => a.top - b.top || a.left - b.left);
}

const sizeOf = ({ left, top, right, bottom }: CellRange) => ({ width: right - left, height: bottom - top });

/** The fields that hold a layer's tiles. `grid` is the map's cells, or null for an infinite map. */
export function cellFields(layer: TileLayer, grid: CellRange | null, gids: GidNumbering): JsonRecord {
  const ranges = grid ? [grid] : tiledChunks(layer);
  const format = encodingOf(
    layer,
    ranges.map(sizeOf).reduce((sum, { width, height }) => sum + width * height, 0),
  );
  const block = (range: CellRange) => {
    const cells = readCells(layer.cells, range);
    for (let i = 0; i < cells.length; i++) if (cells[i]) cells[i] = gids.gidOf(cells[i]);
    return { ...sizeOf(range), data: encodeTileData(cells, format ?? { encoding: 'csv', compression: '' }) };
  };
  if (grid) return { ...format, ...block(grid) };
  const whole = ranges.reduce(joinBoxes, ranges[0] ?? { left: 0, top: 0, right: 0, bottom: 0 });
  const chunks = ranges.map((range) => ({ x: range.left, y: range.top, ...block(range) }));
  return { ...format, startx: whole.left, starty: whole.top, ...sizeOf(whole), chunks };
}
