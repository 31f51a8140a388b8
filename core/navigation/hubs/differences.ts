import { influenceOf } from '../../bake/inflate.ts';
import { type Box, growBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import { AT_VERTEX } from '../ground/tolerances.ts';

/** Where a field differs from the mesh that was indexed, which was all open and had one rate. */
export class Differences {
  readonly isEmpty: boolean;
  /** Left, top, right and bottom of each box. */
  private readonly boxes: Float64Array;

  constructor({ navScene, mesh, rate, minRate, maxRate, isAllOpen }: CostField) {
    const changed = [...navScene.edited.boxes, ...Array.from(navScene.obstacles, ({ box }) => box)];
    const boxes: Box[] = changed.map((box) => growBox(box, influenceOf(mesh.radius)));
    for (const region of isAllOpen && minRate === maxRate ? [] : mesh.regions()) {
      if (rate[region.firstPolygon] !== minRate) boxes.push(growBox(region.box, AT_VERTEX));
    }
    this.boxes = new Float64Array(boxes.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]));
    this.isEmpty = !boxes.length;
  }

  /** Whether a straight leg may meet a difference. */
  touchLine(from: Point, to: Point): boolean {
    const { boxes } = this;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const left = Math.min(from.x, to.x);
    const right = Math.max(from.x, to.x);
    const top = Math.min(from.y, to.y);
    const bottom = Math.max(from.y, to.y);
    for (let at = 0; at < boxes.length; at += 4) {
      if (boxes[at] > right || boxes[at + 2] < left || boxes[at + 1] > bottom || boxes[at + 3] < top) continue;
      // Both are twice a distance across the leg, times its length: to the box's middle, and from there to its corner.
      const toMiddle =
        dx * (boxes[at + 1] + boxes[at + 3] - 2 * from.y) - dy * (boxes[at] + boxes[at + 2] - 2 * from.x);
      const toCorner = Math.abs(dx) * (boxes[at + 3] - boxes[at + 1]) + Math.abs(dy) * (boxes[at + 2] - boxes[at]);
      if (Math.abs(toMiddle) <= toCorner) return true;
    }
    return false;
  }
}

const known = new WeakMap<CostField, { revision: number; differences: Differences }>();

export function differencesOf(field: CostField): Differences {
  const { revision } = field.navScene;
  const cached = known.get(field);
  if (cached?.revision === revision) return cached.differences;
  const differences = new Differences(field);
  known.set(field, { revision, differences });
  return differences;
}
