// A tileset of plain colours, for cells that hold a meaning rather than a picture.
import type { Size } from '../scene/objects.ts';
import { sheetPosition, sheetTileId } from '../scene/tile.ts';
import { encodePng } from './png.ts';

const COLUMNS = 16;

/** The tile that has the colour at this place in the list. */
export const swatchId = (index: number) => sheetTileId(index % COLUMNS, Math.floor(index / COLUMNS));

/** `colors` are #rrggbb or null for a clear tile, and `alpha` runs from 0 to 255. With no colours, the sheet is one clear tile. */
export function drawSwatches(colors: readonly (string | null)[], tile: Size, alpha = 255): Size & { png: Uint8Array } {
  const count = Math.max(1, colors.length);
  const [width, height] = [tile.width * Math.min(COLUMNS, count), tile.height * Math.ceil(count / COLUMNS)];
  const pixels = new DataView(new ArrayBuffer(4 * width * height));
  colors.forEach((color, index) => {
    if (!color) return;
    const { column, row } = sheetPosition(swatchId(index));
    const rgba = Number.parseInt(color.slice(1, 7), 16) * 256 + alpha;
    for (let y = row * tile.height; y < (row + 1) * tile.height; y++) {
      for (let x = column * tile.width; x < (column + 1) * tile.width; x++) pixels.setUint32(4 * (y * width + x), rgba);
    }
  });
  return { width, height, png: encodePng(width, height, new Uint8Array(pixels.buffer)) };
}
