// Zoomed out, a drawImage for each tile is far too slow. Tiles are then shrunk once and copied as pixels.
import type { Point } from '../../../core/geometry/point.ts';
import { type CellGrid, type CellRange, CHUNK_CELLS, chunkKey } from '../../../core/scene/cells.ts';
import { type DrawContext, scratchCanvas } from '../../kernel/overlays/frame.ts';
import { type ThumbnailTable, thumbnailTable } from './thumbnail-table.ts';
import type { TileLooks } from './tile-looks.ts';

/** Cells of up to this many pixels a side are drawn from thumbnails. */
export const LARGEST_THUMBNAIL = 8;

/** A picture of a range of cells, as it is being filled. */
interface Mosaic {
  table: ThumbnailTable;
  /** Its left and top are multiples of `stride`. */
  range: CellRange;
  /** When a cell is smaller than a pixel, one cell is drawn for each block of `stride` by `stride` cells. */
  stride: number;
  everyTile: boolean;
  pixels: Uint32Array<ArrayBuffer>;
  width: number;
  leftOut: boolean;
  /** When the first of its tiles shows another frame. */
  until: number;
}

/** Copies in the thumbnails of the chunk whose first cell is at `left`, `top`. */
function layChunk(mosaic: Mosaic, chunk: Uint32Array, left: number, top: number): void {
  const { table, range, stride, everyTile, pixels, width } = mosaic;
  const { side, pixels: thumbnails, fillsCell, until } = table;
  const firstX = Math.max(0, Math.ceil((left - range.left) / stride));
  const firstY = Math.max(0, Math.ceil((top - range.top) / stride));
  const firstColumn = range.left + firstX * stride - left;
  const [columns, rows] = [Math.min(CHUNK_CELLS, range.right - left), Math.min(CHUNK_CELLS, range.bottom - top)];
  for (let y = firstY, row = range.top + y * stride - top; row < rows; y++, row += stride) {
    let to = (y * width + firstX) * side;
    for (let column = firstColumn; column < columns; column += stride, to += side) {
      const tile = chunk[row * CHUNK_CELLS + column];
      if (!tile) continue;
      const slot = table.slotOf(tile);
      if (until[slot] < mosaic.until) mosaic.until = until[slot];
      if (!everyTile && !fillsCell[slot]) mosaic.leftOut = true;
      else if (side === 1) pixels[to] = thumbnails[slot];
      else {
        for (let line = 0, from = slot * side * side; line < side; line++)
          for (let across = 0; across < side; across++) pixels[to + line * width + across] = thumbnails[from++];
      }
    }
  }
}

const sheets = new Map<string, CanvasRenderingContext2D>();

/** Writing to a canvas that has just been drawn from copies all of it. So a small image gets a small canvas. */
function canvasHolding(image: ImageData): HTMLCanvasElement {
  const [width, height] = [image.width, image.height].map((length) => 2 ** Math.ceil(Math.log2(length)));
  const key = `${width}x${height}`;
  const sheet = sheets.get(key) ?? scratchCanvas(width, height);
  sheets.set(key, sheet);
  sheet.putImageData(image, 0, 0);
  return sheet.canvas;
}

/**
 * Draws a range of cells. The cost depends on the pixels covered, not on the number of cells.
 * With `everyTile` false, it skips tiles that do not fill their cell exactly, and returns whether there were any.
 */
export function drawThumbnails(
  drawing: DrawContext,
  cells: CellGrid,
  wanted: CellRange,
  offset: Point,
  looks: TileLooks,
  everyTile: boolean,
): boolean {
  const { width: cellWidth, height: cellHeight } = looks.cell;
  const cellPixels = 2 ** Math.ceil(Math.log2(Math.max(cellWidth, cellHeight) * drawing.scale));
  const [side, stride] = [cellPixels, 1 / cellPixels].map((size) => Math.round(Math.max(1, size)));
  const [left, top] = [wanted.left, wanted.top].map((cell) => Math.floor(cell / stride) * stride);
  const range = { ...wanted, left, top };
  const [columns, rows] = [range.right - left, range.bottom - top].map((count) => Math.ceil(count / stride));
  const [width, height] = [columns * side, rows * side];

  let mosaic: Mosaic | undefined;
  for (let row = Math.floor(top / CHUNK_CELLS); row * CHUNK_CELLS < range.bottom; row++) {
    for (let column = Math.floor(left / CHUNK_CELLS); column * CHUNK_CELLS < range.right; column++) {
      const chunk = cells[chunkKey(column, row)];
      if (!chunk) continue;
      if (!mosaic) {
        const [table, pixels] = [thumbnailTable(looks, side), new Uint32Array(width * height)];
        table.showAt(drawing.moment?.milliseconds ?? 0);
        mosaic = { table, range, stride, everyTile, pixels, width, leftOut: false, until: Infinity };
      }
      layChunk(mosaic, chunk, column * CHUNK_CELLS, row * CHUNK_CELLS);
    }
  }
  if (!mosaic) return false;
  if (mosaic.until < Infinity) drawing.moment?.showsUntil(mosaic.until, drawing.box);

  const canvas = canvasHolding(new ImageData(new Uint8ClampedArray(mosaic.pixels.buffer), width));
  const [x, y] = [offset.x + left * cellWidth, offset.y + top * cellHeight];
  drawing.context.drawImage(
    canvas,
    0,
    0,
    width,
    height,
    x,
    y,
    columns * stride * cellWidth,
    rows * stride * cellHeight,
  );
  return mosaic.leftOut;
}
