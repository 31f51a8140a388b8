// PathFinding.js, in eight directions without cutting corners, which suits any radius up to half a tile.
import PathFinding from 'pathfinding';
import { type Grid, TILE } from '../maps/grid.ts';
import type { FindPath } from './pathfinder.ts';

/** A search dirties its grid. Resetting only the cells that it opened is far cheaper than the documented `clone`. */
class Cell {
  f = 0;
  g = 0;
  h = 0;
  closed = false;
  parent = null;
  private isOpened = false;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly walkable: boolean,
    private readonly dirty: Cell[],
  ) {}

  get opened() {
    return this.isOpened;
  }

  set opened(value: boolean) {
    this.isOpened = value;
    this.dirty.push(this);
  }

  reset() {
    this.f = this.g = this.h = 0;
    this.isOpened = this.closed = false;
    this.parent = null;
  }
}

const OPTIONS = {
  diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PathFinding.Heuristic.octile,
};

/** Jump point search, the quickest of its finders that give the shortest route on the grid. */
export function gridPathfinder({ width, height, blocked }: Grid): FindPath {
  const dirty: Cell[] = [];
  const nodes = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => new Cell(x, y, !blocked[y * width + x], dirty)),
  );
  const cells = Object.assign(new PathFinding.Grid(0, 0), { width, height, nodes });
  const finder = PathFinding.JumpPointFinder(OPTIONS);
  const tile = (units: number) => Math.floor(units / TILE);
  return (from, to) => {
    const path = finder.findPath(tile(from.x), tile(from.y), tile(to.x), tile(to.y), cells);
    for (const cell of dirty.splice(0)) cell.reset();
    if (!path.length) return null;

    return PathFinding.Util.compressPath(path).map(([x, y]) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }));
  };
}
