import { boxAround, growBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { touches } from '../../navigation/ground/barriers.ts';
import type { NavScene } from '../../navigation/nav-scene/nav-scene.ts';

/** Solids and shut doors block the view. Water and other ground that cannot be walked does not. */
export function isViewClear({ sources, features }: NavScene, from: Point, to: Point): boolean {
  for (const { open, outline } of features.doors.values()) if (!open && touches(outline, from, to)) return false;
  return !sources.solidsIn(growBox(boxAround([from, to]), 1)).some((solid) => touches(solid, from, to));
}
