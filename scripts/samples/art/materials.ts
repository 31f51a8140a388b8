// Paints that repeat every 16 pixels or less, so that tiles meet without a seam.
import { type Color, chance, TILE, tone } from './picture.ts';

type Material = (x: number, y: number) => Color;

/** Courses of blocks, each lit along its top. `level` is the step of the ramp that most of a block has. */
export function masonry(ramp: readonly Color[], level: number, width = 8, height = 4, seed = 0): Material {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x + ((course % 2) * width) / 2;
    if (along % width === width - 1 || y % height === height - 1) return tone(ramp, level - 1);
    const wear = chance(Math.floor((along % TILE) / width), course, seed);
    if (wear < 0.2) return tone(ramp, level - (y % height === height - 2 || along % width > width - 4 ? 1 : 0));
    return tone(ramp, level + (y % height === 0 && along % width < wear * width ? 1 : 0));
  };
}

/** Upright boards. */
export function planks(ramp: readonly Color[], level: number, width = 4): Material {
  return (x, y) => {
    if (x % width === width - 1) return tone(ramp, level - 1);
    const grain = chance(x % TILE, Math.floor((y + 3 * x) / 4), 5);
    return tone(ramp, level + (grain > 0.86 || (x % width === 0 && grain > 0.5) ? 1 : 0));
  };
}

/** Steps of a ramp to add for rows of round-ended roof tiles. */
export function shingles(x: number, y: number): number {
  const row = Math.floor(y / 5);
  const along = x + (row % 2) * 3;
  const [across, down] = [along % 6, y % 5];
  if (down === 4 || (down === 3 && (across === 0 || across === 5)) || across === 5) return -1;
  const wear = chance(Math.floor(along / 6), row, 3);
  return (down === 0 && across < 3) || (wear > 0.8 && down < 3) ? 1 : 0;
}

/** Steps of a ramp to add for bundles of straw with ragged ends. */
export function straw(x: number, y: number): number {
  const down = (y + Math.floor(chance(x >> 1, 0, 8) * 2.4)) % 9;
  if (down === 8) return -1.4;
  if (down === 0) return -0.8;
  const stalk = chance(x, Math.floor((y + 2 * x) / 4), 2);
  return (stalk > 0.75 ? 1 : 0) - (stalk < 0.16 ? 1 : 0);
}
