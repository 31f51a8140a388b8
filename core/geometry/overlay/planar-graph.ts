import type { Pieces } from './snap-round.ts';
import { turnAt } from './vertices.ts';

/** The face beyond the window's frame. */
export const OUTSIDE = 0;
const NONE = -1;

/**
 * The pieces as half-edges and faces. Half-edges h and h ^ 1 are the two directions of one edge, and the even one runs
 * to the vertex with the higher index. A half-edge's face lies on its right, on screen.
 */
export class PlanarGraph {
  readonly xs: number[];
  readonly ys: number[];
  readonly origin: number[] = [];
  /** By vertex, its outgoing half-edge that points most nearly up; `following` goes on clockwise, ending in -1. */
  readonly firstOut: number[];
  readonly following: number[] = [];
  /** By half-edge: the next outgoing half-edge anticlockwise. Unlike `following`, this list is circular. */
  readonly preceding: number[] = [];
  readonly face: number[] = [];
  faceCount = 0;
  /** By edge, the first of the pieces that lie on it; `nextPiece` lists the rest. */
  private readonly firstPiece: number[] = [];
  private readonly nextPiece: number[] = [];
  private readonly pieces: number[];

  constructor({ xs, ys, pieces }: Pieces) {
    this.xs = xs;
    this.ys = ys;
    this.pieces = pieces;
    this.firstOut = new Array<number>(xs.length).fill(NONE);
    for (let at = 0; at < pieces.length; at += 3) {
      const edge = this.edgeBetween(Math.min(pieces[at], pieces[at + 1]), Math.max(pieces[at], pieces[at + 1]));
      this.nextPiece.push(this.firstPiece[edge]);
      this.firstPiece[edge] = at;
    }
    this.linkBackwards();
    this.findFaces();
  }

  /** Reports how each label's winding changes on stepping over the half-edge into its face. */
  forEachWindingChange(half: number, change: (label: number, by: number) => void): void {
    for (let at = this.firstPiece[half >> 1]; at !== NONE; at = this.nextPiece[at / 3]) {
      change(this.pieces[at + 2], this.pieces[at] === this.origin[half] ? 1 : -1);
    }
  }

  private edgeBetween(earlier: number, later: number): number {
    for (let half = this.firstOut[earlier]; half !== NONE; half = this.following[half]) {
      if (this.origin[half ^ 1] === later) return half >> 1;
    }
    const half = this.origin.length;
    this.origin.push(earlier, later);
    this.following.push(NONE, NONE);
    this.preceding.push(NONE, NONE);
    this.face.push(NONE, NONE);
    this.firstPiece.push(NONE);
    this.insertByAngle(half);
    this.insertByAngle(half + 1);
    return half >> 1;
  }

  private insertByAngle(half: number): void {
    const { origin, following } = this;
    const vertex = origin[half];
    let before = NONE;
    let after = this.firstOut[vertex];
    while (after !== NONE) {
      const sameSide = ((after ^ half) & 1) === 0;
      const comesFirst = sameSide ? turnAt(this, vertex, origin[half ^ 1], origin[after ^ 1]) > 0 : (half & 1) === 0;
      if (comesFirst) break;
      before = after;
      after = following[after];
    }
    following[half] = after;
    if (before === NONE) this.firstOut[vertex] = half;
    else following[before] = half;
  }

  private linkBackwards(): void {
    for (const first of this.firstOut) {
      let half = first;
      for (; this.following[half] !== NONE; half = this.following[half]) this.preceding[this.following[half]] = half;
      this.preceding[first] = half;
    }
  }

  /**
   * Sweeps from left to right. A ring that is first reached from outside is a hole in the face below the nearest edge
   * above it.
   */
  private findFaces(): void {
    const { face, following, preceding } = this;
    const started: number[] = [];
    this.faceCount = OUTSIDE + 1;
    for (let vertex = 0; vertex < this.firstOut.length; vertex++) {
      for (let half = this.firstOut[vertex]; half !== NONE && !(half & 1); half = following[half]) {
        if (face[half] === NONE) {
          const fromOutside = following[half] === NONE;
          const owner = fromOutside ? this.faceAround(vertex, started) : this.faceCount++;
          for (let side = half; face[side] === NONE; side = preceding[side ^ 1]) face[side] = owner;
        }
        started.push(half);
      }
    }
  }

  /** The face that contains the vertex. It also removes from `started` the edges that the sweep has passed. */
  private faceAround(vertex: number, started: number[]): number {
    const { origin } = this;
    let nearest = NONE;
    let kept = 0;
    for (const half of started) {
      const start = origin[half];
      const end = origin[half + 1];
      if (end <= vertex) continue;
      started[kept++] = half;
      if (turnAt(this, start, end, vertex) <= 0) continue;
      // Edges come in order of their starts, and never cross, so testing one end shows which edge is lower.
      if (
        nearest === NONE ||
        start === origin[nearest] ||
        turnAt(this, origin[nearest], origin[nearest + 1], start) > 0
      ) {
        nearest = half;
      }
    }
    started.length = kept;
    return nearest === NONE ? OUTSIDE : this.face[nearest];
  }
}
