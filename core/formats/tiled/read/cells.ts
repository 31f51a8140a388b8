import { joinBoxes } from '../../../geometry/box.ts';
import { type CellGrid, type CellRange, CHUNK_CELLS, gridFromBlocks } from '../../../scene/cells.ts';
import { enforceLimit, LIMITS } from '../../../scene/limits.ts';
import type { Json } from '../../../scene/properties.ts';
import { Fields, numberFrom } from '../../syntax/fields.ts';
import { type JsonRecord, recordsIn } from '../../syntax/record.ts';
import { decodeTileData, type TileEncoding } from '../syntax/tile-data.ts';
import type { GidTable } from './tileset-library.ts';

const CELL_BYTES = 4;
/** The chunks of an infinite map may stick out past its content by this many tiles in all. */
const CHUNK_OVERHANG = 256;

function blockRange(fields: Fields, left: number, top: number): CellRange {
  const [width, height] = [fields.integer('width', 0), fields.integer('height', 0)];
  enforceLimit('sceneTiles', Math.max(width, height));
  enforceLimit('coordinate', Math.max(Math.abs(left), Math.abs(top)));
  return { left, top, right: left + width, bottom: top + height };
}

const cellCount = ({ left, top, right, bottom }: CellRange) => (right - left) * (bottom - top);

function blocksOf(layer: Fields): { fields: Fields; range: CellRange }[] {
  if (!layer.has('chunks')) return [{ fields: layer, range: blockRange(layer, 0, 0) }];
  const chunks = layer.children('chunks').map((record) => {
    const fields = new Fields(record);
    return { fields, range: blockRange(fields, fields.integer('x', -Infinity), fields.integer('y', -Infinity)) };
  });
  if (!chunks.length) return [];
  const { left, top, right, bottom } = chunks.map(({ range }) => range).reduce(joinBoxes);
  const span = Math.max(right - left, bottom - top);
  if (span > LIMITS.sceneTiles.most + CHUNK_OVERHANG) enforceLimit('sceneTiles', span);
  return chunks;
}

/** Reads the cells of one map's tile layers, keeping their sum within the size limit of a file. */
export class CellReader {
  private readonly gids: GidTable;
  private bytes = 0;

  /** `layers` is every layer that will be read, so that too many cells are refused before any is decoded. */
  constructor(gids: GidTable, layers: readonly JsonRecord[]) {
    const blocks = layers.flatMap((layer) => (layer.chunks ? recordsIn(layer.chunks) : layer.data ? [layer] : []));
    // A block with too long a side gets a message of its own.
    const side = (length: Json = 0) => Math.max(0, Math.min(numberFrom(length) ?? 0, LIMITS.sceneTiles.most));
    enforceLimit(
      'fileBytes',
      CELL_BYTES * blocks.reduce((sum, { width, height }) => sum + side(width) * side(height), 0),
    );
    this.gids = gids;
  }

  read(layer: Fields, format: TileEncoding): CellGrid {
    const blocks = layer.has('chunks') || layer.has('data') ? blocksOf(layer) : [];
    layer.skip('width', 'height', 'startx', 'starty');
    const declared = CELL_BYTES * blocks.reduce((sum, { range }) => sum + cellCount(range), 0);
    enforceLimit('fileBytes', this.bytes + declared);
    const decoded = blocks.map(({ fields, range }) => {
      const cells = decodeTileData(
        fields.take('data') ?? null,
        format,
        range.right - range.left,
        range.bottom - range.top,
      );
      this.gids.convert(cells);
      return { range, cells };
    });
    const cells = gridFromBlocks(decoded);
    // Scattered little chunks take more room in the scene than in the file.
    this.bytes += Math.max(declared, CELL_BYTES * CHUNK_CELLS ** 2 * Object.keys(cells).length);
    return cells;
  }
}
