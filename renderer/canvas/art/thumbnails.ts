// Zoomed out, a drawImage for each tile is far too slow. Tiles are then shrunk once and copied as pixels.
import type { Point } from '../../../core/geometry/point.ts';
import { type CellGrid, type CellRange, CHUNK_CELLS, chunkKey } from '../../../core/scene/cells.ts';
import { type Patch, scratchCanvas } from '../frame.ts';
import { drawTile, type TileLook, type TileLooks } from './tile-looks.ts';

/** Cells of up to this many pixels a side are drawn from thumbnails. */
export const LARGEST_THUMBNAIL = 8;
/** Thumbnails are averaged from a drawing of this many pixels a side. */
const SAMPLE_SIDE = 16;

let sampler: CanvasRenderingContext2D | undefined;
let sheet: CanvasRenderingContext2D | undefined;

function shrink(look: TileLook, side: number): Uint32Array {
  sampler ??= scratchCanvas(SAMPLE_SIDE, SAMPLE_SIDE, { willReadFrequently: true });
  sampler.clearRect(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const box = { left: 0, top: 0, right: SAMPLE_SIDE, bottom: SAMPLE_SIDE };
  drawTile({ context: sampler, scale: 1 }, { ...look, box }, 0, 0);
  const { data } = sampler.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const block = SAMPLE_SIDE / side;
  const sums = new Float32Array(side * side * 4);
  for (let sample = 0; sample < SAMPLE_SIDE * SAMPLE_SIDE; sample++) {
    const to = 4 * (Math.floor(sample / SAMPLE_SIDE / block) * side + Math.floor((sample % SAMPLE_SIDE) / block));
    const alpha = data[4 * sample + 3];
    for (let channel = 0; channel < 3; channel++) sums[to + channel] += data[4 * sample + channel] * alpha;
    sums[to + 3] += alpha;
  }
  const averages = sums.map((sum, at) => (at % 4 === 3 ? sum / block ** 2 : sum / (sums[at | 3] || 1)));
  return new Uint32Array(new Uint8ClampedArray(averages).buffer);
}

/**
 * Draws a range of cells with work bounded by the pixels that it covers, not by its cells.
 * With `everyTile` false, it leaves out the tiles that do not fill their cell exactly, and says if it met any.
 */
export function drawThumbnails(
  patch: Patch,
  cells: CellGrid,
  range: CellRange,
  offset: Point,
  looks: TileLooks,
  everyTile: boolean,
): boolean {
  const { width: cellWidth, height: cellHeight } = looks.cell;
  const cellPixels = 2 ** Math.ceil(Math.log2(Math.max(cellWidth, cellHeight) * patch.scale));
  const side = Math.max(1, cellPixels);
  // Under a pixel a cell, one cell stands for a block of them.
  const stride = Math.max(1, 1 / cellPixels);
  const [left, top] = [range.left, range.top].map((cell) => Math.floor(cell / stride) * stride);
  const [columns, rows] = [range.right - left, range.bottom - top].map((count) => Math.ceil(count / stride));
  const width = columns * side;
  let pixels: Uint32Array<ArrayBuffer> | undefined;
  let leftOut = false;
  let lastTile = 0;
  let thumbnail: Uint32Array | undefined;
  let rowOfChunks: (Uint32Array | undefined)[] = [];
  let loadedChunkRow = Number.NaN;
  const firstChunk = Math.floor(left / CHUNK_CELLS);

  for (let y = 0; y < rows; y++) {
    const row = top + y * stride;
    const chunkRow = Math.floor(row / CHUNK_CELLS);
    if (chunkRow !== loadedChunkRow) {
      const length = Math.ceil(range.right / CHUNK_CELLS) - firstChunk;
      rowOfChunks = Array.from({ length }, (_, index) => cells[chunkKey(firstChunk + index, chunkRow)]);
      loadedChunkRow = chunkRow;
    }
    const rowStart = (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS;
    for (let x = 0; x < columns; x++) {
      const column = left + x * stride;
      const tile =
        rowOfChunks[Math.floor(column / CHUNK_CELLS) - firstChunk]?.[rowStart + (column & (CHUNK_CELLS - 1))];
      if (!tile) continue;
      if (tile !== lastTile) {
        const look = looks.of(tile);
        if (look.fillsCell || everyTile) look.thumbnails[side] ??= shrink(look, side);
        else leftOut = true;
        thumbnail = look.fillsCell || everyTile ? look.thumbnails[side] : undefined;
        lastTile = tile;
      }
      if (!thumbnail) continue;
      pixels ??= new Uint32Array(width * rows * side);
      for (let line = 0, from = 0; line < side; line++) {
        const to = (y * side + line) * width + x * side;
        for (let across = 0; across < side; across++) pixels[to + across] = thumbnail[from++];
      }
    }
  }

  if (pixels) {
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
    if (!sheet || sheet.canvas.width < width || sheet.canvas.height < image.height) {
      sheet = scratchCanvas(
        Math.max(width, sheet?.canvas.width ?? 0),
        Math.max(image.height, sheet?.canvas.height ?? 0),
      );
    }
    sheet.putImageData(image, 0, 0);
    const [x, y] = [offset.x + left * cellWidth, offset.y + top * cellHeight];
    const size = [columns * stride * cellWidth, rows * stride * cellHeight] as const;
    patch.context.drawImage(sheet.canvas, 0, 0, width, image.height, x, y, ...size);
  }
  return leftOut;
}
