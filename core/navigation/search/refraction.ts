import { magnitude, type Point } from '../../geometry/point.ts';

const ROUNDS = 6;

/**
 * Finds the cheapest point at which to cross a border, between a source on one side and a target on the other. The route
 * bends there as light does (Snell's law).
 */
export class Refraction {
  /** The point that the last call of `slide` found. */
  x = 0.5;
  y = 0.5;

  /**
   * Moves the crossing from `at` towards the point (endX, endY), or less far. Returns the cost that this saves, if both
   * legs keep their rates.
   */
  slide(at: Point, endX: number, endY: number, from: Point, rateBefore: number, to: Point, rateAfter: number): number {
    const reach = magnitude(endX - at.x, endY - at.y);
    const alongX = (endX - at.x) / reach;
    const alongY = (endY - at.y) / reach;
    const fromAlong = (from.x - at.x) * alongX + (from.y - at.y) * alongY;
    const fromOff = (from.x - at.x) * alongY - (from.y - at.y) * alongX;
    const toAlong = (to.x - at.x) * alongX + (to.y - at.y) * alongY;
    const toOff = (to.x - at.x) * alongY - (to.y - at.y) * alongX;
    let before = magnitude(fromAlong, fromOff);
    let after = magnitude(toAlong, toOff);
    // The cost is convex along the border, so nothing is saved unless it falls at first.
    if (!(rateBefore * fromAlong * after + rateAfter * toAlong * before > 0)) return 0;
    const cost = rateBefore * before + rateAfter * after;
    let moved = 0;
    // Weiszfeld's iteration. Each round lowers the cost, even with an end on the border, where Newton's method fails.
    for (let round = 0; round < ROUNDS && moved < reach && before + after > 0; round++) {
      const fromPull = rateBefore * after;
      const toPull = rateAfter * before;
      moved = Math.min(reach, (fromPull * fromAlong + toPull * toAlong) / (fromPull + toPull));
      before = magnitude(moved - fromAlong, fromOff);
      after = magnitude(moved - toAlong, toOff);
    }
    this.x = moved < reach ? at.x + moved * alongX : endX;
    this.y = moved < reach ? at.y + moved * alongY : endY;
    return cost - rateBefore * before - rateAfter * after;
  }
}
