import { type Box, distanceToBox, joinBoxes } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';

/** With more boxes than this, measuring to them would take longer than it saves. */
const MAX_BOXES = 12;

const halfPerimeter = ({ left, top, right, bottom }: Box) => right - left + bottom - top;

/**
 * Where the ground has been edited since an index was built. An edit may open a shorter way, but only for a route that
 * passes through its box. So the index still holds for every route that the boxes are too far out of the way for.
 */
export class EditedGround {
  readonly boxes: Box[] = [];

  add(box: Box): void {
    const { boxes } = this;
    const growths = boxes.map((known) => halfPerimeter(joinBoxes(known, box)) - halfPerimeter(known));
    const least = Math.min(...growths);
    if (least > halfPerimeter(box) && boxes.length < MAX_BOXES) boxes.push(box);
    else boxes[growths.indexOf(least)] = joinBoxes(boxes[growths.indexOf(least)], box);
  }
}

/** No line from one point to the other that comes within `margin` of a box is shorter than this. Null is any start. */
export function lengthThrough(boxes: readonly Box[], margin: number, from: Point | null, to: Point): number {
  let least = Infinity;
  for (const box of boxes)
    least = Math.min(least, (from ? distanceToBox(from, box) : 0) + distanceToBox(to, box) - 2 * margin);
  return least;
}
