import type { RasterView } from '../../../core/insights/raster.ts';
import type { Rgb } from './ramps.ts';

/** A part of the map as coloured pixels. */
export interface Picture extends RasterView {
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

const STRIPES = { period: 7, width: 2, light: [150, 154, 168], dark: [24, 25, 32], opacity: 0.62 } as const;

export function newPicture({ left, top, pixel, width, height }: RasterView): Picture {
  return { left, top, pixel, width, height, rgba: new Uint8ClampedArray(4 * width * height) };
}

export function setPixel({ rgba }: Picture, at: number, color: Rgb, opacity: number): void {
  rgba[4 * at] = color[0];
  rgba[4 * at + 1] = color[1];
  rgba[4 * at + 2] = color[2];
  rgba[4 * at + 3] = 255 * opacity;
}

/** Lays a colour over what the pixel has. */
export function blendPixel({ rgba }: Picture, at: number, color: Rgb, opacity: number): void {
  const under = (rgba[4 * at + 3] / 255) * (1 - opacity);
  for (let channel = 0; channel < 3; channel++) {
    rgba[4 * at + channel] = (color[channel] * opacity + rgba[4 * at + channel] * under) / (opacity + under);
  }
  rgba[4 * at + 3] = 255 * (opacity + under);
}

/** Ground that is out of reach is striped, which needs no colour to be told apart. */
export function stripePixel(picture: Picture, at: number): void {
  const diagonal = (at % picture.width) + Math.floor(at / picture.width);
  setPixel(picture, at, diagonal % STRIPES.period < STRIPES.width ? STRIPES.light : STRIPES.dark, STRIPES.opacity);
}
