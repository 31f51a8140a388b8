import { between, distance, type Point } from '../../geometry/point.ts';
import type { Scene } from '../../scene/project.ts';
import type { RasterView } from '../raster.ts';

/** A heat map has this many pixels to a tile, or fewer where a side would pass the limit. */
const PIXELS = { perTile: 6, longestSide: 768 };

/** Where bodies have been in one scene. Both arrays go row by row. */
export interface HeatMap extends RasterView {
  /** How many times a body has gone over each pixel. */
  walked: Float32Array;
  /** For how many seconds bodies have stood on it. */
  waited: Float32Array;
}

export function newHeatMap({ bounds: { left, top, right, bottom }, tileWidth, tileHeight }: Scene): HeatMap {
  const longest = Math.max(right - left, bottom - top);
  const pixel = Math.max(Math.min(tileWidth, tileHeight) / PIXELS.perTile, longest / PIXELS.longestSide);
  const [width, height] = [Math.ceil((right - left) / pixel), Math.ceil((bottom - top) / pixel)];
  const [walked, waited] = [new Float32Array(width * height), new Float32Array(width * height)];
  return { left, top, pixel, width, height, walked, waited };
}

/** A body leaves its heat under itself, and so never in a wall. The smallest need a mark that can be seen. */
const spreadOf = ({ pixel }: HeatMap, radius: number) => Math.max(radius, 2 * pixel);

/** Adds `amount` at the point, and less and less out to `spread`. */
function stamp(map: HeatMap, values: Float32Array, at: Point, spread: number, amount: number): void {
  const [x, y, reach] = [(at.x - map.left) / map.pixel - 0.5, (at.y - map.top) / map.pixel - 0.5, spread / map.pixel];
  const [firstColumn, lastColumn] = [Math.max(0, Math.ceil(x - reach)), Math.min(map.width - 1, x + reach)];
  for (let row = Math.max(0, Math.ceil(y - reach)); row <= Math.min(map.height - 1, y + reach); row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const weight = 1 - ((column - x) ** 2 + (row - y) ** 2) / reach ** 2;
      if (weight > 0) values[row * map.width + column] += amount * weight * weight;
    }
  }
}

/** The integral of a stamp's weight along a line through its middle, for a spread of 1. */
const STAMP_LENGTH = 16 / 15;

/** Adds one pass along the line. */
export function addWalk(map: HeatMap, from: Point, to: Point, radius: number): void {
  const [spread, length] = [spreadOf(map, radius), distance(from, to)];
  const steps = Math.ceil((2 * length) / spread);
  for (let step = 0; step < steps; step++) {
    stamp(map, map.walked, between(from, to, (step + 0.5) / steps), spread, length / steps / (STAMP_LENGTH * spread));
  }
}

export function addWait(map: HeatMap, at: Point, radius: number, seconds: number): void {
  stamp(map, map.waited, at, spreadOf(map, radius), seconds);
}

export interface Peak extends Point {
  value: number;
}

/** The highest pixels of one of the map's arrays, highest first, no two of them nearer than `apart`. */
export function peaksOf(map: HeatMap, values: Float32Array, count: number, apart: number): Peak[] {
  const { left, top, pixel, width } = map;
  const summits: Peak[] = [];
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!value || values[at - 1] > value || values[at + 1] > value) continue;
    if (values[at - width] > value || values[at + width] > value) continue;
    summits.push({ x: left + ((at % width) + 0.5) * pixel, y: top + (Math.floor(at / width) + 0.5) * pixel, value });
  }
  const peaks: Peak[] = [];
  for (const summit of summits.sort((a, b) => b.value - a.value)) {
    if (peaks.length === count) break;
    if (peaks.every((peak) => distance(peak, summit) >= apart)) peaks.push(summit);
  }
  return peaks;
}
