import type { Box } from '../../../core/geometry/box.ts';
import { type Frame, scratchCanvas } from '../../kernel/overlays/frame.ts';
import type { Picture } from './picture.ts';

/** Returns a function that draws a picture on the map. It keeps one canvas, which holds the latest. */
export function pictureDrawer() {
  let canvas: CanvasRenderingContext2D | null = null;
  let held: Picture | null = null;
  return ({ context }: Frame, picture: Picture): void => {
    const { left, top, pixel, width, height, rgba } = picture;
    if (canvas?.canvas.width !== width || canvas.canvas.height !== height) canvas = scratchCanvas(width, height);
    if (held !== picture) canvas.putImageData(new ImageData(rgba, width, height), 0, 0);
    held = picture;
    context.imageSmoothingEnabled = true;
    context.drawImage(canvas.canvas, left, top, width * pixel, height * pixel);
  };
}

/** Darkens the scene, so that what is drawn over it stands out on any art. */
export function dimScene({ context, theme }: Frame, { left, top, right, bottom }: Box, opacity: number): void {
  context.globalAlpha = opacity;
  context.fillStyle = theme.halo;
  context.fillRect(left, top, right - left, bottom - top);
  context.globalAlpha = 1;
}
