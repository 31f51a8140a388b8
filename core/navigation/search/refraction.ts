import { magnitude, type Point } from '../../geometry/point.ts';

/**
 * Finds where to cross a stretch of border so that the way from a point before it to a point past it is cheapest.
 * Places on the stretch run from -reach to reach about its middle.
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

  setStretch(middleX: number, middleY: number, halfX: number, halfY: number): void {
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

  /** From the source to the point. Infinity, and quickly, when it is sure to be no less than `toBeat`. */
  costTo(x: number, y: number, rate: number, toBeat: number, guess?: Point): number {
    const { reach, sourceAlong, sourceOff, sourceRate } = this;
    const dx = x - this.middleX;
    const dy = y - this.middleY;
    const along = dx * this.alongX + dy * this.alongY;
    let after = magnitude(dx, dy);
    // The cost is convex along the stretch, so its tangent at the middle bounds it from below.
    const slope = this.slopeAtMiddle - (after ? (rate * along) / after : 0);
    if (this.costToMiddle + rate * after - Math.abs(slope) * reach >= toBeat) return Infinity;

    const off = dx * this.alongY - dy * this.alongX;
    let at = guess ? (guess.x - this.middleX) * this.alongX + (guess.y - this.middleY) * this.alongY : 0;
    let before = magnitude(at - sourceAlong, sourceOff);
    if (guess) after = magnitude(at - along, off);
    // Weiszfeld's iteration: each round is cheaper than the last, even with an end on the border, where Newton's fails.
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
