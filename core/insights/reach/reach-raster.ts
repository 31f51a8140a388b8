import type { Sliced } from '../../sliced.ts';
import { type RasterView, rasterise } from '../raster.ts';
import type { Reach } from './reach.ts';
import { lengthAt } from './waves.ts';

/** The length of the route to each pixel. Infinity on ground that is out of reach. */
export function rasteriseReach({ waves }: Reach, view: RasterView): Sliced<Float32Array> {
  return rasterise([...waves.keys()], view, (field, polygon) => {
    const own = waves.get(field)?.[polygon];
    return own ? (x, y) => lengthAt(own, field.rate[polygon], x, y) : Infinity;
  });
}
