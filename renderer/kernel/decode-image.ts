import { imageSize } from '../../core/formats/image-size.ts';
import { asepriteToPng, isAsepriteName } from '../../core/formats/importing/aseprite.ts';
import { extensionOf } from '../../core/formats/paths.ts';
import { decodeText } from '../../core/formats/text.ts';
import { scratchCanvas } from './overlays/frame.ts';

/** `createImageBitmap` takes no SVG file. An image element does, and runs none of its scripts. */
async function decodeSvg(path: string, bytes: Uint8Array): Promise<ImageBitmap> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(decodeText(bytes))}`;
  await image.decode();
  const { width, height } = imageSize(bytes, path) ?? image;
  const context = scratchCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return createImageBitmap(context.canvas);
}

/** Rejects for a file that cannot be drawn. */
export async function decodeImage(path: string, bytes: Uint8Array): Promise<ImageBitmap> {
  if (extensionOf(path) === '.svg') return decodeSvg(path, bytes);
  const drawable = isAsepriteName(path) ? asepriteToPng(bytes) : bytes;
  return createImageBitmap(new Blob([drawable.slice()]), { colorSpaceConversion: 'none' });
}
