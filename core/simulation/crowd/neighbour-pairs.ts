import type { Body } from './body.ts';

/** How far ahead a body looks, in seconds at its top speed. Never less than its radius. */
const LOOK_AHEAD_SECONDS = 0.2;

/** Two bodies are neighbours when the circles of this radius around them overlap. */
function sensingRadius({ radius, speed }: Body): number {
  return radius + Math.max(radius, Math.min(speed * LOOK_AHEAD_SECONDS, 6 * radius));
}

/** Finds the bodies that are near each other on one surface, with a spatial hash that is refilled at each tick. */
export class NeighbourPairs {
  /** Indexes of bodies, two a pair. */
  indexes = new Int32Array(256);
  length = 0;
  private buckets = new Int32Array(0);
  /** By body: the next in its bucket, its cell's column and row, and its surface. */
  private cells = new Int32Array(0);
  /** By body: x, y and sensing radius. */
  private discs = new Float64Array(0);

  find(bodies: readonly Body[], count: number): void {
    if (this.cells.length < 4 * count) this.reserve(count);
    const { buckets, cells, discs } = this;
    const mask = buckets.length - 1;
    let widest = 1;
    for (let i = 0; i < count; i++) {
      discs[3 * i] = bodies[i].x;
      discs[3 * i + 1] = bodies[i].y;
      discs[3 * i + 2] = sensingRadius(bodies[i]);
      widest = Math.max(widest, 2 * discs[3 * i + 2]);
    }
    buckets.fill(-1);
    this.length = 0;
    // Each body meets those already in the hash and then joins them, so that every pair is found once.
    for (let i = 0; i < count; i++) {
      const x = discs[3 * i];
      const y = discs[3 * i + 1];
      const ownColumn = Math.floor(x / widest) | 0;
      const ownRow = Math.floor(y / widest) | 0;
      const surface = bodies[i].field?.mesh.surface ?? 0;
      for (let row = ownRow - 1; row <= ownRow + 1; row++) {
        for (let column = ownColumn - 1; column <= ownColumn + 1; column++) {
          for (let j = buckets[hash(column, row) & mask]; j >= 0; j = cells[4 * j]) {
            if (cells[4 * j + 1] !== column || cells[4 * j + 2] !== row || cells[4 * j + 3] !== surface) continue;
            const dx = discs[3 * j] - x;
            const dy = discs[3 * j + 1] - y;
            const reach = discs[3 * i + 2] + discs[3 * j + 2];
            if (dx * dx + dy * dy < reach * reach) this.add(j, i);
          }
        }
      }
      const bucket = hash(ownColumn, ownRow) & mask;
      cells[4 * i] = buckets[bucket];
      cells[4 * i + 1] = ownColumn;
      cells[4 * i + 2] = ownRow;
      cells[4 * i + 3] = surface;
      buckets[bucket] = i;
    }
  }

  private add(first: number, second: number): void {
    if (this.length === this.indexes.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.indexes);
      this.indexes = larger;
    }
    this.indexes[this.length++] = first;
    this.indexes[this.length++] = second;
  }

  private reserve(count: number): void {
    const capacity = 1 << (32 - Math.clz32(count));
    this.buckets = new Int32Array(4 * capacity);
    this.cells = new Int32Array(4 * capacity);
    this.discs = new Float64Array(3 * capacity);
  }
}

function hash(column: number, row: number): number {
  return column + Math.imul(row, 0x9e3779b1);
}
