import { type Box, distanceToBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';

/** Caches where items or links snap to the meshes, until the ground near them changes. */
export class SnapCache<Key, Snapped> {
  private known = new Map<Key, Snapped>();

  constructor(
    private readonly pointsOf: (key: Key) => Point[],
    private readonly snap: (key: Key) => Snapped,
  ) {}

  invalidateNear(boxes: readonly Box[], reach: number): void {
    for (const key of this.known.keys()) {
      const isNear = (point: Point) => boxes.some((box) => distanceToBox(point, box) <= reach);
      if (this.pointsOf(key).some(isNear)) this.known.delete(key);
    }
  }

  /** Snaps each thing that is not cached, and drops all other things from the cache. */
  snapAll(keys: Iterable<Key>): ReadonlyMap<Key, Snapped> {
    const snapped = new Map<Key, Snapped>();
    for (const key of keys) snapped.set(key, this.known.get(key) ?? this.snap(key));
    this.known = new Map(snapped);
    return snapped;
  }
}
