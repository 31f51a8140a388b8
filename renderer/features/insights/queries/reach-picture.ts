import { distance, type Point } from '../../../../core/geometry/point.ts';
import type { RasterView } from '../../../../core/insights/raster.ts';
import { blendPixel, newPicture, type Picture, setPixel, stripePixel } from '../picture.ts';
import { bandColors, type Rgb } from '../ramps.ts';

const OPACITY = 0.82;
/** In pixels. */
const LINE_WIDTH = 1.4;
/** A contour is dark on the light bands, and light on the dark ones. */
const LINE_COLORS: Record<'dark' | 'light', Rgb> = { dark: [16, 24, 32], light: [235, 238, 255] };
/** In pixels: how far a label keeps from any other, from another on its own line, and from the edge of the ground. */
const LABEL_GAPS = { any: 52, sameLine: 240, edge: 7 };

export interface ContourLabel extends Point {
  /** Counts from 1, outwards. */
  line: number;
}

/** `lengths` are by pixel, and `spacing` is the length from one contour to the next. The last band has no end. */
export function paintReach(view: RasterView, lengths: Float32Array, spacing: number, bands: number): Picture {
  const picture = newPicture(view);
  const colors = bandColors(bands);
  const lineColors = colors.map(([, green]) => (green > 110 ? LINE_COLORS.dark : LINE_COLORS.light));
  const bandOf = (length: number) => Math.min(bands - 1, Math.floor(length / spacing));
  const jumpsBand = (length: number, next: number) =>
    Math.abs(next - length) > 2 * view.pixel && next < Infinity && bandOf(next) !== bandOf(length);
  for (let at = 0; at < lengths.length; at++) {
    const length = lengths[at];
    if (length === Infinity) stripePixel(picture, at);
    if (!Number.isFinite(length)) continue;
    setPixel(picture, at, colors[bandOf(length)], OPACITY);
    // A route grows by about a pixel for each pixel, so this is also how far the pixel is from the line.
    const line = Math.round(length / spacing);
    const cover = LINE_WIDTH / 2 + 0.5 - Math.abs(length - line * spacing) / view.pixel;
    if (cover > 0 && line > 0 && line < bands) blendPixel(picture, at, lineColors[line], 0.8 * Math.min(1, cover));
    // Where two routes cost the same but one is longer, the time jumps. The bands meet there with no contour between.
    else if (jumpsBand(length, lengths[at + 1]) || jumpsBand(length, lengths[at + view.width])) {
      blendPixel(picture, at, lineColors[bandOf(length)], 0.45);
    }
  }
  return picture;
}

export function labelContours(view: RasterView, lengths: Float32Array, spacing: number, bands: number): ContourLabel[] {
  const { left, top, pixel, width, height } = view;
  const { edge } = LABEL_GAPS;
  const labels: ContourLabel[] = [];
  for (let row = 2 * edge; row < height - 2 * edge; row += edge) {
    for (let column = 3 * edge; column < width - 3 * edge; column++) {
      const at = row * width + column;
      const line = Math.round(lengths[at] / spacing);
      if (!(line > 0 && line < bands && Math.abs(lengths[at] - line * spacing) <= pixel / 2)) continue;
      const isClear = [-edge, edge, -edge * width, edge * width].every(
        (step) => Math.abs(lengths[at + step] - lengths[at]) <= 2 * edge * pixel,
      );
      const label = { x: left + (column + 0.5) * pixel, y: top + (row + 0.5) * pixel, line };
      const isApart = (other: ContourLabel) =>
        distance(label, other) >= pixel * LABEL_GAPS[other.line === line ? 'sameLine' : 'any'];
      if (isClear && labels.every(isApart)) labels.push(label);
    }
  }
  return labels;
}
