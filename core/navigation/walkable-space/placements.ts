import { type Box, distanceToBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';

/** Remembers where things lie on the meshes, until the ground near them changes. */
export class Placements<Thing, Placed> {
  private known = new Map<Thing, Placed>();

  constructor(
    private readonly pointsOf: (thing: Thing) => Point[],
    private readonly place: (thing: Thing) => Placed,
  ) {}

  forgetNear(boxes: readonly Box[], reach: number): void {
    for (const thing of this.known.keys()) {
      const isNear = (point: Point) => boxes.some((box) => distanceToBox(point, box) <= reach);
      if (this.pointsOf(thing).some(isNear)) this.known.delete(thing);
    }
  }

  /** Forgets whatever is not among the things. */
  placeAll(things: Iterable<Thing>): ReadonlyMap<Thing, Placed> {
    const placed = new Map<Thing, Placed>();
    for (const thing of things) placed.set(thing, this.known.get(thing) ?? this.place(thing));
    this.known = new Map(placed);
    return placed;
  }
}
