import { LEGEND, SHADOW } from './palette.ts';
import { type Color, chance, Picture, tone } from './picture.ts';

export const TREE_SIZE = 48;
/** The middle of the trunk where it meets the ground. */
export const TREE_FOOT = { x: 24, y: 41 };

const TRUNK = `
  ..abbbba..
  ..abbbba..
  ..abbbba..
  ..acbbba..
  ..accbba..
  ..adcbba..
  ..adccba..
  .acdcbcba.
  acdcbcbbba
  aaacbaabaa
  ...aa..a..`;

function standing(crown: Picture, outline: Color, shadowRadius: number): Picture {
  return new Picture(TREE_SIZE)
    .oval(TREE_FOOT.x + 2, TREE_FOOT.y + 1, shadowRadius, 5.5, SHADOW)
    .sprite(TREE_FOOT.x - 5, TREE_FOOT.y - 7, LEGEND, TRUNK)
    .paste(crown.outlined(outline));
}

/** A crown of leafy clumps in rings, lit as one ball and again each by itself. */
export function broadleaf(ramp: readonly Color[], radius: number, seed: number): Picture {
  const centre = { x: TREE_FOOT.x, y: 37 - 0.92 * radius };
  const ring = (count: number, share: number) =>
    Array.from({ length: count }, (_, i) => {
      const angle = (2 * Math.PI * (i + 0.5 * chance(i, count, seed))) / count;
      const reach = share * (radius - 5);
      return { x: reach * Math.cos(angle), y: 0.88 * reach * Math.sin(angle), size: 5 + 1.6 * chance(count, i, seed) };
    }).sort((a, b) => b.y - a.y);
  const crown = new Picture(TREE_SIZE).oval(centre.x, centre.y, radius - 3, radius - 4, ramp[1]);
  for (const { x, y, size } of [...ring(Math.round(0.65 * radius), 1), ...ring(6, 0.55), { x: -2, y: -3, size: 5.5 }]) {
    crown.fill((column, row) => {
      const [across, down] = [column + 0.5 - centre.x, row + 0.5 - centre.y];
      const leaf = chance((column + (row & 2) / 2) >> 1, row >> 1, seed) - 0.5;
      if (Math.hypot(across - x, 1.1 * (down - y)) > size + 1.2 * leaf) return null;
      const onBall = (0.55 * across + down) / radius;
      const onClump = (0.45 * (across - x) + down - y) / size;
      return tone(ramp.slice(1), 1.9 - 1.25 * onBall - 1.05 * onClump + 0.75 * leaf);
    });
  }
  return standing(crown, ramp[0], radius - 2);
}

export function conifer(ramp: readonly Color[], tiers: number, seed: number): Picture {
  const crown = new Picture(TREE_SIZE);
  for (let tier = 0; tier < tiers; tier++) {
    const [hem, spread, height] = [38 - 7.5 * tier, 3 * (tiers - tier) + 2.5, 15 - tier];
    crown.fill((x, y) => {
      const across = (x + 0.5 - TREE_FOOT.x) / spread;
      const fringe = [0, 1, 2, 1][(x + tier) % 4];
      const up = hem - y - 3 * across * across;
      if (up < fringe - 1 || Math.abs(across) > 1.05 - (hem - y - 3) / (height - 2) || Math.abs(across) > 1)
        return null;
      const underNextTier = tier < tiers - 1 && up > 3.5 + fringe;
      const needles = chance(x, y >> 1, seed) - 0.5;
      return tone(ramp.slice(1), 2.2 - 1.5 * across + 0.8 * needles - (underNextTier ? 1.7 : 0));
    });
  }
  return standing(crown, ramp[0], 3 * tiers + 1);
}
