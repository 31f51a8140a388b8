// Judges a route from the grid alone, in the same way whoever found it.
import { boxCorners, distanceToBox } from '../../core/geometry/box.ts';
import { between, distance, nearestOnSegment, type Point } from '../../core/geometry/point.ts';
import { cellUnder, type Grid, isFree, TILE } from '../maps/grid.ts';
import { AREA_COSTS, type Ground } from '../maps/ground.ts';

/** The route in pieces that each lie within one cell. */
function* piecesOf(points: readonly Point[]): Generator<[Point, Point]> {
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const shares = [0, 1];
    for (const axis of ['x', 'y'] as const) {
      const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
      for (let line = (Math.floor(low / TILE) + 1) * TILE; line < high; line += TILE) {
        shares.push((line - from[axis]) / (to[axis] - from[axis]));
      }
    }
    const cuts = shares.sort((a, b) => a - b).map((share) => between(from, to, share));
    for (let cut = 1; cut < cuts.length; cut++) yield [cuts[cut - 1], cuts[cut]];
  }
}

/** Keeps a piece that runs along the line between two cells from being priced by rounding. */
const NUDGE = 0.01;

/** Its length, weighted by area cost. Along the border of two areas it pays the lower. */
export function costOf({ grid, areas }: Ground, points: readonly Point[]): number {
  const costAt = (x: number, y: number) => AREA_COSTS[areas?.[cellUnder(grid, { x, y })] ?? 0];
  let cost = 0;
  for (const [from, to] of piecesOf(points)) {
    const { x, y } = between(from, to, 0.5);
    cost += distance(from, to) * Math.min(costAt(x - NUDGE, y - NUDGE), costAt(x + NUDGE, y + NUDGE));
  }
  return cost;
}

/** The least distance from the route to a blocked cell, up to one tile. */
export function clearanceOf(grid: Grid, points: readonly Point[]): number {
  let least = TILE;
  for (const [from, to] of piecesOf(points)) {
    const middle = between(from, to, 0.5);
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const column = Math.floor(middle.x / TILE) + (neighbour % 3) - 1;
      const row = Math.floor(middle.y / TILE) + Math.floor(neighbour / 3) - 1;
      if (isFree(grid, column, row)) continue;
      const box = { left: column * TILE, top: row * TILE, right: (column + 1) * TILE, bottom: (row + 1) * TILE };
      const fromCorners = boxCorners(box).map((corner) => distance(corner, nearestOnSegment(corner, from, to)));
      least = Math.min(least, distanceToBox(from, box), distanceToBox(to, box), ...fromCorners);
    }
  }
  return least;
}
