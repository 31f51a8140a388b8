import { magnitude, type Point } from '../../geometry/point.ts';

/**
 * Finds the cheapest point at which to cross a border segment, between a source on one side and a target on the other.
 * The path bends there as light does (Snell's law). Positions on the segment run from -reach to reach.
 */
export class Refraction {
  /** Where the last call of `costTo` crossed. */
  x = 0.5;
  y = 0.5;
  private middleX = 0.5;
  private middleY = 0.5;
  private alongX = 0.5;
  private alongY = 0.5;
  private reach = 0.5;
  private sourceAlong = 0.5;
  private sourceOff = 0.5;
  private sourceRate = 0.5;
  private costToMiddle = 0.5;
  private slopeAtMiddle = 0.5;

  constructor(private readonly rounds: number) {}

  setSegment(middleX: number, middleY: number, halfX: number, halfY: number): void {
    this.middleX = middleX;
    this.middleY = middleY;
    this.reach = magnitude(halfX, halfY);
    this.alongX = halfX / this.reach;
    this.alongY = halfY / this.reach;
  }

  setSource(x: number, y: number, rate: number): void {
    const dx = x - this.middleX;
    const dy = y - this.middleY;
    const length = magnitude(dx, dy);
    this.sourceAlong = dx * this.alongX + dy * this.alongY;
    this.sourceOff = dx * this.alongY - dy * this.alongX;
    this.sourceRate = rate;
    this.costToMiddle = rate * length;
    this.slopeAtMiddle = length ? (-rate * this.sourceAlong) / length : 0;
  }

  /** The cost from the source to the point. Returns Infinity early if the cost cannot be below `costLimit`. */
  costTo(x: number, y: number, rate: number, costLimit: number, guess?: Point): number {
    const { reach, sourceAlong, sourceOff, sourceRate } = this;
    const dx = x - this.middleX;
    const dy = y - this.middleY;
    const along = dx * this.alongX + dy * this.alongY;
    let after = magnitude(dx, dy);
    // The cost is convex along the segment, so its tangent at the middle is a lower bound.
    const slope = this.slopeAtMiddle - (after ? (rate * along) / after : 0);
    if (this.costToMiddle + rate * after - Math.abs(slope) * reach >= costLimit) return Infinity;

    const off = dx * this.alongY - dy * this.alongX;
    let at = guess ? (guess.x - this.middleX) * this.alongX + (guess.y - this.middleY) * this.alongY : 0;
    let before = magnitude(at - sourceAlong, sourceOff);
    if (guess) after = magnitude(at - along, off);
    // Weiszfeld's iteration. Each round lowers the cost, even with an end on the border, where Newton's method fails.
    for (let round = 0; round < this.rounds && before + after > 0; round++) {
      const sourcePull = sourceRate * after;
      const targetPull = rate * before;
      at = Math.max(
        -reach,
        Math.min(reach, (sourcePull * sourceAlong + targetPull * along) / (sourcePull + targetPull)),
      );
      before = magnitude(at - sourceAlong, sourceOff);
      after = magnitude(at - along, off);
    }
    this.x = this.middleX + at * this.alongX;
    this.y = this.middleY + at * this.alongY;
    return sourceRate * before + rate * after;
  }
}
