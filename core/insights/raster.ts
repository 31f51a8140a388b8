// Turns a mesh into pixels. Each pixel takes its value from the polygon under it, so nothing leaks through a wall,
// however thin the wall is.
import { type Box, boxesOverlap } from '../geometry/box.ts';
import type { CostField } from '../navigation/ground/cost-field.ts';
import type { Sliced } from '../sliced.ts';

/** A part of the map, cut into square pixels. */
export interface RasterView {
  left: number;
  top: number;
  /** Map units in a pixel. */
  pixel: number;
  width: number;
  height: number;
}

/** The value of a pixel that has no ground under it. */
export const NO_GROUND = Number.NaN;

/** Values are computed at most this many pixels apart, and interpolated between. */
const LONGEST_RUN = 6;
/** A value that changes faster than this, for each map unit, has a jump in it and is not interpolated. */
const STEEPEST = 2;

export function boxOfView({ left, top, pixel, width, height }: RasterView): Box {
  return { left, top, right: left + width * pixel, bottom: top + height * pixel };
}

/** Gives a polygon's value: one for all of it, or one for each point. */
export type Shader = (field: CostField, polygon: number) => number | ((x: number, y: number) => number);

/** Row by row. Where two meshes overlap, the lower value counts. */
export function* rasterise(fields: readonly CostField[], view: RasterView, shader: Shader): Sliced<Float32Array> {
  const values = new Float32Array(view.width * view.height).fill(NO_GROUND);
  const line = new Float64Array(view.width);
  const box = boxOfView(view);
  for (const field of fields) {
    const regions = field.mesh.regions().filter((region) => field.isOpen(region) && boxesOverlap(region.box, box));
    for (const [index, region] of regions.entries()) {
      for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
        const shade = shader(field, polygon);
        scanPolygon(field, polygon, view, (row, first, last) => {
          const y = view.top + (row + 0.5) * view.pixel;
          if (typeof shade === 'number') line.fill(shade, first, last + 1);
          else shadeLine(line, first, last, view.pixel, (column) => shade(view.left + (column + 0.5) * view.pixel, y));
          for (let column = first, at = row * view.width + first; column <= last; column++, at++) {
            if (!(values[at] <= line[column])) values[at] = line[column];
          }
        });
      }
      yield index / regions.length;
    }
  }
  return values;
}

/** Visits each row's run of pixels whose middles are in the polygon. */
function scanPolygon(
  { mesh }: CostField,
  polygon: number,
  { left, top, pixel, width, height }: RasterView,
  visit: (row: number, first: number, last: number) => void,
): void {
  const { x, y, next, firstEdge } = mesh;
  const box = mesh.boxOf(polygon);
  const lastRow = Math.min(height - 1, Math.floor((box.bottom - top) / pixel - 0.5));
  for (let row = Math.max(0, Math.ceil((box.top - top) / pixel - 0.5)); row <= lastRow; row++) {
    const level = top + (row + 0.5) * pixel;
    let [from, to] = [box.left, box.right];
    let edge = firstEdge[polygon];
    do {
      const rise = y[next[edge]] - y[edge];
      const crossing = x[edge] + ((level - y[edge]) * (x[next[edge]] - x[edge])) / rise;
      if (rise > 0) to = Math.min(to, crossing);
      else if (rise < 0) from = Math.max(from, crossing);
      edge = next[edge];
    } while (edge !== firstEdge[polygon]);
    // The margin keeps rounding from leaving out a pixel that lies exactly between two polygons.
    const first = Math.max(0, Math.ceil((from - left) / pixel - 0.5 - 1e-6));
    const last = Math.min(width - 1, Math.floor((to - left) / pixel - 0.5 + 1e-6));
    if (first <= last) visit(row, first, last);
  }
}

function shadeLine(line: Float64Array, first: number, last: number, pixel: number, at: (column: number) => number) {
  line[first] = at(first);
  for (let from = first; from < last; from += LONGEST_RUN) {
    const to = Math.min(last, from + LONGEST_RUN);
    line[to] = at(to);
    const slope = (line[to] - line[from]) / (to - from);
    const isSmooth = Math.abs(slope) <= STEEPEST * pixel;
    for (let column = from + 1; column < to; column++) {
      line[column] = isSmooth ? line[from] + slope * (column - from) : at(column);
    }
  }
}
