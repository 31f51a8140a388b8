import { WALL } from '../../bake/nav-mesh.ts';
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
  /** The point where the edge starts. */
  visitVertex(edge: number): void;
  /** An edge at which the sweep stops: a wall, or a border with ground of another rate. */
  visitBoundary(edge: number, cone: Cone | null): void;
}

/**
 * A visibility sweep: finds everything visible from a mesh point across ground of one rate. It narrows a cone of sight
 * from polygon to polygon, a method known as triangular expansion.
 */
export class Sweep {
  /** Five numbers for each cone still to follow: the edge that it enters by, then its sides. */
  private pending = new Float64Array(5 * 64);
  private size = 0;
  private readonly cone: Cone = { lowX: 0.5, lowY: 0.5, highX: 0.5, highY: 0.5 };

  /** With `limits`, it looks past the mesh point's own polygons only in those directions. */
  run(from: MeshPoint, rate: number, visitor: SweepVisitor, limits?: readonly Cone[]): void {
    for (const polygon of from.polygons) {
      if (from.field.rate[polygon] === rate) this.begin(from, polygon, visitor, limits);
    }
    while (this.size) this.follow(from, rate, visitor);
  }

  private begin(from: MeshPoint, polygon: number, visitor: SweepVisitor, limits?: readonly Cone[]): void {
    const { field } = from;
    const { x, y, next, twin, firstEdge } = field.mesh;
    visitor.visitPolygon(polygon, null);
    let edge = firstEdge[polygon];
    do {
      visitor.visitVertex(edge);
      const ax = x[edge] - from.x;
      const ay = y[edge] - from.y;
      const bx = x[next[edge]] - from.x;
      const by = y[next[edge]] - from.y;
      if (field.rateAcross(edge) !== field.rate[polygon]) visitor.visitBoundary(edge, null);
      else if (ax * by - ay * bx > COLLINEAR) {
        if (!limits) this.push(twin[edge], ax, ay, bx, by);
        else
          for (const limit of limits) this.pushWithin(twin[edge], { lowX: ax, lowY: ay, highX: bx, highY: by }, limit);
      }
      edge = next[edge];
    } while (edge !== firstEdge[polygon]);
  }

  private pushWithin(edge: number, cone: Cone, limit: Cone): void {
    const startsInside = coneContains(limit, cone.lowX, cone.lowY);
    if (!startsInside && !coneContains(cone, limit.lowX, limit.lowY)) return;
    const { lowX, lowY } = startsInside ? cone : limit;
    const { highX, highY } = cone.highX * limit.highY - cone.highY * limit.highX > 0 ? cone : limit;
    if (lowX * highY - lowY * highX > COLLINEAR) this.push(edge, lowX, lowY, highX, highY);
  }

  private push(edge: number, lowX: number, lowY: number, highX: number, highY: number): void {
    if (this.size === this.pending.length) {
      const larger = new Float64Array(2 * this.size);
      larger.set(this.pending);
      this.pending = larger;
    }
    const { pending, size } = this;
    pending[size] = edge;
    pending[size + 1] = lowX;
    pending[size + 2] = lowY;
    pending[size + 3] = highX;
    pending[size + 4] = highY;
    this.size = size + 5;
  }

  /**
   * Follows one cone across one polygon. Cones of zero width are dropped, so nothing is seen through a single point.
   */
  private follow({ field, x: fromX, y: fromY }: MeshPoint, rate: number, visitor: SweepVisitor): void {
    const { x, y, next, twin, polygonOf } = field.mesh;
    this.size -= 5;
    const { pending, size, cone } = this;
    const entry = pending[size] | 0;
    const lowX = pending[size + 1];
    const lowY = pending[size + 2];
    const highX = pending[size + 3];
    const highY = pending[size + 4];
    cone.lowX = lowX;
    cone.lowY = lowY;
    cone.highX = highX;
    cone.highY = highY;
    visitor.visitPolygon(polygonOf[entry], cone);

    let leftX = lowX;
    let leftY = lowY;
    for (let edge = next[entry]; edge !== entry; edge = next[edge]) {
      const end = next[edge];
      const bx = x[end] - fromX;
      const by = y[end] - fromY;
      const pastLow = lowX * by - lowY * bx;
      if (pastLow < -COLLINEAR) continue;
      const shortOfHigh = bx * highY - by * highX;
      if (shortOfHigh >= -COLLINEAR && end !== entry) visitor.visitVertex(end);
      const across = twin[edge];
      if (across === WALL || field.rate[polygonOf[across]] !== rate) visitor.visitBoundary(edge, cone);
      else {
        const rightX = shortOfHigh > 0 ? bx : highX;
        const rightY = shortOfHigh > 0 ? by : highY;
        if (leftX * rightY - leftY * rightX > COLLINEAR) this.push(across, leftX, leftY, rightX, rightY);
      }
      if (shortOfHigh < -COLLINEAR) break;
      if (pastLow > 0) {
        leftX = bx;
        leftY = by;
      }
    }
  }
}
