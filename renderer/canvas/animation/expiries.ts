import { type Box, boxesOverlap, intersectBoxes, joinBoxes } from '../../../core/geometry/box.ts';
import type { Moment } from '../../kernel/overlays/frame.ts';

/** The animated parts of one drawing, by the time at which each shows its next frame. */
export class Expiries {
  private readonly boxes = new Map<number, Box>();

  /** For drawing the part `within` as at that time. */
  momentAt(milliseconds: number, within: Box): Moment {
    const { boxes } = this;
    return {
      milliseconds,
      showsUntil(until, box) {
        const part = intersectBoxes(box, within);
        if (part.left < part.right && part.top < part.bottom)
          boxes.set(until, joinBoxes(boxes.get(until) ?? part, part));
      },
    };
  }

  /** When the first part in view changes. Infinity if none ever will. */
  nextIn(view: Box): number {
    let next = Infinity;
    for (const [until, box] of this.boxes) if (until < next && boxesOverlap(box, view)) next = until;
    return next;
  }

  /** Removes the parts that are out of date at that time, and returns the box around them. */
  take(milliseconds: number): Box | null {
    let stale: Box | null = null;
    for (const [until, box] of this.boxes) {
      if (until > milliseconds) continue;
      this.boxes.delete(until);
      stale = joinBoxes(stale ?? box, box);
    }
    return stale;
  }
}
