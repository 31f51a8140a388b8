import type { Size } from '../../../core/scene/objects.ts';
import type { LoadedImage } from '../../kernel/image-library.ts';
import { scratchCanvas } from '../../kernel/overlays/frame.ts';

/** In pixels. A narrower band is a gap inside a picture, such as between two legs. */
const SMALLEST_FRAME = 8;

/** The shortest side that cuts through no picture and leaves no band empty. `filled` tells which lines have any pixel. */
export function frameSide(filled: readonly boolean[]): number {
  for (let side = SMALLEST_FRAME; side < filled.length; side++) {
    if (filled.length % side) continue;
    const starts = Array.from({ length: filled.length / side }, (_, band) => band * side);
    const isBand = (start: number) =>
      !(filled[start - 1] && filled[start]) && filled.slice(start, start + side).includes(true);
    if (starts.every(isBand)) return side;
  }
  return filled.length;
}

/** Finds a sheet's grid from the clear lines between its pictures. Undefined if it has none. */
export function frameSizeIn(image: LoadedImage | undefined): Size | undefined {
  if (typeof image !== 'object') return undefined;
  const context = scratchCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const [columns, rows] = [image.width, image.height].map((length) => new Array<boolean>(length).fill(false));
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) if (data[4 * (y * image.width + x) + 3]) columns[x] = rows[y] = true;
  }
  const [width, height] = [columns, rows].map(frameSide);
  return width < image.width || height < image.height ? { width, height } : undefined;
}
