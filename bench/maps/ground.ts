// What the rows add to a bare map. Everything lies on whole cells, so every pathfinder gets the very same ground.
import { InputError } from '../../core/errors.ts';
import { seededRandom } from '../../core/random.ts';
import type { BenchMap } from './bench-map.ts';
import { type Block, type Grid, isFree, mainFloor, pick, withWalls } from './grid.ts';

/** By the number that `Ground.areas` has for a cell. */
export const AREA_COSTS = [1, 0.5, 2, 4];

export interface Door extends Block {
  open: boolean;
}

export interface Ground {
  grid: Grid;
  /** For each cell, an index into AREA_COSTS. */
  areas?: Uint8Array;
  doors?: Door[];
  /** Added while the game runs. */
  obstacles?: Block[];
}

const TRIES = 2000;
const LONGEST_DOOR = 16;

function square({ width }: Grid, cell: number, side: number): Block {
  const [left, top] = [cell % width, Math.floor(cell / width)];
  return { left, top, right: left + side, bottom: top + side };
}

/** The ground as a body meets it. */
export function standingGrid({ grid, doors = [], obstacles = [] }: Ground): Grid {
  return withWalls(grid, [...doors.filter(({ open }) => !open), ...obstacles]);
}

/** Round patches, 4 to 12 tiles in radius, at each cost in turn until they cover a fifth of the floor. */
export function pricedGround({ grid, floor }: BenchMap): Ground {
  const [areas, random] = [new Uint8Array(grid.blocked.length), seededRandom(2)];
  for (let patch = 0, priced = 0; priced < floor.length / 5; patch++) {
    const { left: x, top: y } = square(grid, pick(floor, random), 1);
    const radius = 4 + Math.floor(9 * random());
    for (let row = y - radius; row <= y + radius; row++) {
      for (let column = x - radius; column <= x + radius; column++) {
        if (Math.hypot(column - x, row - y) > radius || !isFree(grid, column, row)) continue;
        if (!areas[row * grid.width + column]) priced++;
        areas[row * grid.width + column] = 1 + (patch % 3);
      }
    }
  }
  return { grid, areas };
}

/** From wall to wall through the cell, the shorter way. */
function spanThrough(grid: Grid, cell: number): Block {
  const [across, down] = [square(grid, cell, 1), square(grid, cell, 1)];
  while (isFree(grid, across.left - 1, across.top)) across.left--;
  while (isFree(grid, across.right, across.top)) across.right++;
  while (isFree(grid, down.left, down.top - 1)) down.top--;
  while (isFree(grid, down.left, down.bottom)) down.bottom++;
  return across.right - across.left < down.bottom - down.top ? across : down;
}

const lengthOf = ({ left, top, right, bottom }: Block) => Math.max(right - left, bottom - top);

/**
 * 20 doors across passages, every second one shut, and 50 crates of 1 to 3 tiles a side. No door is shut and no crate
 * stands where it would cut off a hundredth of the floor, which would leave only short routes.
 */
export function clutteredGround({ grid, floor }: BenchMap): Ground {
  const random = seededRandom(3);
  const spans = Array.from({ length: TRIES }, () => spanThrough(grid, pick(floor, random)));
  const isLong = (span: Block) => Number(lengthOf(span) > LONGEST_DOOR);
  const doors = spans
    .sort((a, b) => isLong(a) - isLong(b))
    .slice(0, 20)
    .map((span) => ({ ...span, open: true }));
  let [standing, floorLeft] = [grid, floor.length];
  const tryToBlock = (block: Block) => {
    const blocked = withWalls(standing, [block]);
    const size = mainFloor(blocked).length;
    if (size < 0.99 * floorLeft - LONGEST_DOOR) return false;
    [standing, floorLeft] = [blocked, size];
    return true;
  };
  for (const door of doors.filter((_, i) => i % 2)) door.open = !tryToBlock(door);
  const obstacles: Block[] = [];
  for (let attempt = 0; attempt < TRIES && obstacles.length < 50; attempt++) {
    const crate = square(grid, pick(floor, random), 1 + (attempt % 3));
    if (tryToBlock(crate)) obstacles.push(crate);
  }
  return { grid, doors, obstacles };
}

/** The map with one cell walled in, where the floor is open enough to go round. */
export function withSealedCell({ file, grid, floor }: BenchMap): { grid: Grid; cell: number } {
  const random = seededRandom(4);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const corner = pick(floor, random);
    const { left, top } = square(grid, corner, 5);
    const around = Array.from({ length: 25 }, (_, i) => isFree(grid, left + (i % 5), top + Math.floor(i / 5)));
    if (around.includes(false)) continue;
    const sealed = withWalls(grid, [square(grid, corner + grid.width + 1, 3)]);
    const cell = corner + 2 * grid.width + 2;
    sealed.blocked[cell] = 0;
    return { grid: sealed, cell };
  }
  throw new InputError(`${file}: The map has no 5 x 5 free cells in which to wall a goal in.`);
}
