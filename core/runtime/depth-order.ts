import type { Box } from '../geometry/box.ts';
import type { Sprite } from './types.ts';

/** A picture with what it covers, and the y at which it stands on the ground. */
export interface PlacedSprite {
  sprite: Sprite;
  box: Box;
  foot: number;
}

/** Feet that put a picture behind every body, in front of all that walk, and in front of everything. */
export const [FLAT, OVERHEAD, FLYING] = [-Infinity, Number.MAX_VALUE, Infinity];

/** Rounding must not make neighbouring tiles overlap. */
const HAIR = 1e-6;

export const covers = (a: Box, b: Box) =>
  a.left + HAIR < b.right && b.left + HAIR < a.right && a.top + HAIR < b.bottom && b.top + HAIR < a.bottom;

/**
 * Puts bodies among the scenery, which comes in the order of its layers. Only scenery that hides a body is moved, and
 * it takes along whatever lies on it. So the map looks the same with bodies as without, such as a cup on a table.
 */
export function inDepthOrder(scenery: readonly PlacedSprite[], bodies: readonly PlacedSprite[]): PlacedSprite[] {
  const behind: PlacedSprite[] = [];
  const moved: PlacedSprite[] = [];
  for (const placed of scenery) {
    const hides = placed.foot > FLAT && bodies.some(({ foot, box }) => placed.foot > foot && covers(placed.box, box));
    let foot = hides ? placed.foot : FLAT;
    for (const below of moved) if (below.foot > foot && covers(placed.box, below.box)) foot = below.foot;
    if (foot > FLAT) moved.push({ ...placed, foot });
    else behind.push(placed);
  }
  return behind.concat([...moved, ...bodies].sort((a, b) => a.foot - b.foot));
}
