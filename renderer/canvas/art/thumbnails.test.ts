import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CHUNK_CELLS, chunkKey } from '../../../core/scene/cells.ts';
import { drawThumbnails } from './thumbnails.ts';

// A canvas that only remembers the pixels put on it.
vi.mock('../../kernel/overlays/frame.ts', () => ({
  scratchCanvas(width, height) {
    const canvas = { width, height };
    return { canvas, putImageData: (image) => Object.assign(canvas, { image }) };
  },
}));
vi.stubGlobal('ImageData', function ImageData(data, width) {
  Object.assign(this, { pixels: new Uint32Array(data.buffer), width, height: data.length / 4 / width });
});

/** Far more kinds than the table has slots, and every seventh cell empty. */
const tileAt = (column, row) => ((column + row) % 7 ? (column + 200) * 400 + row + 200 : 0);
const cells = {};
for (let chunkRow = -4; chunkRow < 4; chunkRow++) {
  for (let chunkColumn = -4; chunkColumn < 4; chunkColumn++) {
    cells[chunkKey(chunkColumn, chunkRow)] = Uint32Array.from({ length: CHUNK_CELLS ** 2 }, (_, at) =>
      tileAt(chunkColumn * CHUNK_CELLS + (at % CHUNK_CELLS), chunkRow * CHUNK_CELLS + Math.floor(at / CHUNK_CELLS)),
    );
  }
}

/** Each pixel of a thumbnail names its tile and its own place. */
const thumbnailsOf = (tile) =>
  [0, 1, 2, 0, 4].map((side) => Uint32Array.from({ length: side * side }, (_, pixel) => tile * 16 + pixel));
const looks = { cell: { width: 16, height: 16 }, of: (tile) => ({ fillsCell: true, thumbnails: thumbnailsOf(tile) }) };

test('each pixel of a far view comes from the cell that it is drawn over, at any scale and across chunks', () => {
  const [edge, length] = [fc.integer({ min: -64, max: 60 }), fc.integer({ min: 1, max: 40 })];
  const cellPixels = fc.constantFrom(1 / 64, 1 / 4, 1 / 2, 1, 2, 4);
  const property = fc.property(edge, edge, length, length, cellPixels, (left, top, columns, rows, size) => {
    const drawImage = vi.fn();
    const range = { left, top, right: left + columns, bottom: top + rows };
    drawThumbnails({ context: { drawImage }, scale: size / 16 }, cells, range, { x: 0, y: 0 }, looks, true);
    const [{ image }, , , width, height, x, y, across, down] = drawImage.mock.lastCall;
    expect([
      x <= left * 16,
      y <= top * 16,
      x + across >= range.right * 16,
      y + down >= range.bottom * 16,
    ]).not.toContain(false);
    const side = Math.max(1, size);
    const expected = Array.from({ length: width * height }, (_, at) => {
      const [column, row] = [at % width, Math.floor(at / width)];
      const tile = tileAt(Math.floor(x / 16 + column / size), Math.floor(y / 16 + row / size));
      return tile && tile * 16 + (row % side) * side + (column % side);
    });
    expect(image.pixels.join()).toBe(expected.join());
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
