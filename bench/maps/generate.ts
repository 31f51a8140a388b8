// Seeded maps of three kinds. Each is as intricate in one part as in another, whatever its size.
import { randomAt, seededRandom } from '../../core/random.ts';
import { fill, type Grid } from './grid.ts';

const filled = (side: number, value: number): Grid => ({
  width: side,
  height: side,
  blocked: new Uint8Array(side * side).fill(value),
});

function smoothNoise(seed: number, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at: number) =>
    (column + 1 - x) * randomAt(seed, column, at) + (x - column) * randomAt(seed, column + 1, at);
  return (row + 1 - y) * along(row) + (y - row) * along(row + 1);
}

/** Ragged walls round chambers of all sizes. */
export function caves(side: number): Grid {
  const grid = filled(side, 0);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const height = 0.8 * smoothNoise(1, column / 24, row / 24) + 0.2 * smoothNoise(2, column / 7, row / 7);
      grid.blocked[row * side + column] = Number(height > 0.56);
    }
  }
  return grid;
}

/** Rooms with a pillar each, joined by corridors. */
export function dungeon(side: number): Grid {
  const PLOT = 24;
  const [grid, random] = [filled(side, 1), seededRandom(3)];
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  for (let y = PLOT / 2; y < side; y += PLOT) {
    for (let x = PLOT / 2; x < side; x += PLOT) {
      const room = { left: x - 3 - upTo(7), top: y - 3 - upTo(7), right: x + 3 + upTo(7), bottom: y + 3 + upTo(7) };
      fill(grid, room, 0);
      fill(grid, { left: x - 3, top: y - 3, right: x - 3 + upTo(2), bottom: y - 3 + upTo(2) }, 1);
      if (random() < 0.7) fill(grid, { left: x, top: y, right: x + PLOT, bottom: y + upTo(3) }, 0);
      if (random() < 0.7) fill(grid, { left: x, top: y, right: x + upTo(3), bottom: y + PLOT }, 0);
    }
  }
  return grid;
}

/** Houses on open ground, with long views between them. */
export function town(side: number): Grid {
  const [grid, random] = [filled(side, 0), seededRandom(4)];
  const below = (limit: number) => Math.floor(random() * limit);
  for (let house = 0; house < (side * side) / 400; house++) {
    const [left, top] = [below(side), below(side)];
    fill(grid, { left, top, right: left + 4 + below(16), bottom: top + 4 + below(16) }, 1);
  }
  return grid;
}
