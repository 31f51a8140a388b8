import { WALL } from '../../bake/nav-mesh.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { MeshPoint } from './mesh-point.ts';
import { COLLINEAR } from './tolerances.ts';

/** Directions from `low` clockwise to `high`, less than half a turn, as vectors of any length. */
export interface Cone {
  lowX: number;
  lowY: number;
  highX: number;
  highY: number;
}

export function coneContains({ lowX, lowY, highX, highY }: Cone, dx: number, dy: number): boolean {
  return lowX * dy - lowY * dx >= -COLLINEAR && dx * highY - dy * highX >= -COLLINEAR;
}

/**
 * Receives what a sweep sees, possibly more than once. A null cone means every direction. Cone objects are reused, so
 * do not keep them.
 */
export interface SweepVisitor {
  visitPolygon(polygon: number, cone: Cone | null): void;
  /** Whether the sweep may treat the polygon as a wall. */
  skips?(polygon: number): boolean;
  /** The point where the edge starts. */
  visitVertex(edge: number, cone: Cone | null): void;
  /** An edge at which the sweep stops: a wall, a border with ground of another rate, or one out of reach. */
  visitBoundary(edge: number, cone: Cone | null, rateAcross: number): void;
}

const CONE_SIZE = 6;

/**
 * A visibility sweep: finds everything visible from a mesh point across ground of one rate. It narrows a cone of sight
 * from polygon to polygon, a method known as triangular expansion.
 */
export class Sweep {
  /** A queue of the cones to follow. Each is its first and its last entry edge, and then its sides. */
  private pending = new Float64Array(CONE_SIZE * 64);
  private head = 0;
  private size = 0;
  private reach = 0.5;
  private readonly cone: Cone = { lowX: 0.5, lowY: 0.5, highX: 0.5, highY: 0.5 };

  /**
   * With `limits`, it looks past the mesh point's own polygons only in those directions. It may leave out what lies
   * further away than `reach`.
   */
  run(from: MeshPoint, rate: number, visitor: SweepVisitor, limits?: readonly Cone[], reach = Infinity): void {
    this.head = this.size = 0;
    this.reach = reach;
    for (const polygon of from.polygons) {
      if (from.field.rate[polygon] === rate) this.begin(from, polygon, visitor, limits);
    }
    this.followAll(from, rate, visitor);
  }

  private begin(from: MeshPoint, polygon: number, visitor: SweepVisitor, limits?: readonly Cone[]): void {
    const { field } = from;
    const { x, y, next, twin, firstEdge, polygonOf } = field.mesh;
    visitor.visitPolygon(polygon, null);
    let edge = firstEdge[polygon];
    do {
      visitor.visitVertex(edge, null);
      const ax = x[edge] - from.x;
      const ay = y[edge] - from.y;
      const bx = x[next[edge]] - from.x;
      const by = y[next[edge]] - from.y;
      if (field.rateAcross(edge) !== field.rate[polygon]) visitor.visitBoundary(edge, null, field.rateAcross(edge));
      else if (ax * by - ay * bx > COLLINEAR) {
        if (!limits) this.push(polygonOf, twin[edge], ax, ay, bx, by);
        else
          for (const limit of limits)
            this.pushWithin(polygonOf, twin[edge], { lowX: ax, lowY: ay, highX: bx, highY: by }, limit);
      }
      edge = next[edge];
    } while (edge !== firstEdge[polygon]);
  }

  private pushWithin(polygonOf: Int32Array, edge: number, cone: Cone, limit: Cone): void {
    const startsInside = coneContains(limit, cone.lowX, cone.lowY);
    if (!startsInside && !coneContains(cone, limit.lowX, limit.lowY)) return;
    const { lowX, lowY } = startsInside ? cone : limit;
    const { highX, highY } = cone.highX * limit.highY - cone.highY * limit.highX > 0 ? cone : limit;
    if (lowX * highY - lowY * highX > COLLINEAR) this.push(polygonOf, edge, lowX, lowY, highX, highY);
  }

  /**
   * Two cones that passed either side of a vertex and meet in one polygon become one again. Otherwise open ground would
   * split the view at every corner of a chunk.
   */
  private push(polygonOf: Int32Array, edge: number, lowX: number, lowY: number, highX: number, highY: number): void {
    let at = this.size - CONE_SIZE;
    const continuesLast =
      at >= this.head &&
      this.pending[at + 4] === lowX &&
      this.pending[at + 5] === lowY &&
      polygonOf[this.pending[at] | 0] === polygonOf[edge];
    if (!continuesLast) {
      at = this.size;
      this.size += CONE_SIZE;
      if (this.size > this.pending.length) this.pending = withRoom(this.pending, this.size);
      this.pending[at + 1] = edge;
      this.pending[at + 2] = lowX;
      this.pending[at + 3] = lowY;
    }
    this.pending[at] = edge;
    this.pending[at + 4] = highX;
    this.pending[at + 5] = highY;
  }

  /** Whether the whole edge from a to b, both measured from the viewpoint, lies out of reach. */
  private isOutOfReach(ax: number, ay: number, bx: number, by: number): boolean {
    const { reach } = this;
    return (
      Math.min(ax, bx) > reach || Math.max(ax, bx) < -reach || Math.min(ay, by) > reach || Math.max(ay, by) < -reach
    );
  }

  /**
   * Follows each cone across its polygon. Cones of zero width are dropped, so nothing is seen through a single point.
   */
  private followAll({ field, x: fromX, y: fromY }: MeshPoint, rate: number, visitor: SweepVisitor): void {
    const { x, y, next, twin, polygonOf } = field.mesh;
    const rates = field.rate;
    const { cone } = this;
    while (this.head < this.size) {
      const { pending, head } = this;
      this.head += CONE_SIZE;
      const entry = pending[head] | 0;
      const lastEntry = pending[head + 1] | 0;
      const lowX = pending[head + 2];
      const lowY = pending[head + 3];
      const highX = pending[head + 4];
      const highY = pending[head + 5];
      cone.lowX = lowX;
      cone.lowY = lowY;
      cone.highX = highX;
      cone.highY = highY;
      visitor.visitPolygon(polygonOf[entry], cone);

      let leftX = lowX;
      let leftY = lowY;
      for (let edge = next[lastEntry]; edge !== entry; edge = next[edge]) {
        const end = next[edge];
        const bx = x[end] - fromX;
        const by = y[end] - fromY;
        const pastLow = lowX * by - lowY * bx;
        if (pastLow < -COLLINEAR) continue;
        const shortOfHigh = bx * highY - by * highX;
        if (shortOfHigh >= -COLLINEAR && end !== entry) visitor.visitVertex(end, cone);
        const across = twin[edge];
        const rateAcross = across === WALL || visitor.skips?.(polygonOf[across]) ? Infinity : rates[polygonOf[across]];
        if (
          rateAcross !== rate ||
          (this.reach !== Infinity && this.isOutOfReach(x[edge] - fromX, y[edge] - fromY, bx, by))
        )
          visitor.visitBoundary(edge, cone, rateAcross);
        else {
          const rightX = shortOfHigh > 0 ? bx : highX;
          const rightY = shortOfHigh > 0 ? by : highY;
          if (leftX * rightY - leftY * rightX > COLLINEAR) this.push(polygonOf, across, leftX, leftY, rightX, rightY);
        }
        if (shortOfHigh < -COLLINEAR) break;
        if (pastLow > 0) {
          leftX = bx;
          leftY = by;
        }
      }
    }
  }
}
