// What the rows add to a bare map. Everything lies on whole cells, so every pathfinder gets the very same ground.
import { InputError } from '../../core/errors.ts';
import { seededRandom } from '../../core/random.ts';
import type { BenchMap } from './bench-map.ts';
import { type Block, centreOf, type Grid, isFree, mainFloor, pick, withWalls } from './grid.ts';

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
  /** Two cells that a link joins. It is too dear for any route, so the peers need none, but it must slow nothing down. */
  link?: number[];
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

const ROOM_SIDE = 56;
const ROAD = 1;
const ROADS = 8;

function linkOn({ floor }: BenchMap): number[] {
  const random = seededRandom(7);
  return [pick(floor, random), pick(floor, random)];
}

/** For each cell that can be walked to from `hub`, the next cell on a shortest way back. */
function waysTo(grid: Grid, hub: number): Map<number, number> {
  const { width } = grid;
  const onward = new Map([[hub, hub]]);
  for (const cell of onward.keys()) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    // Trying the steps in another order on every second cell makes ways diagonal, and not L-shaped.
    for (const step of (column + row) % 2 ? [1, -1, width, -width] : [width, -width, 1, -1]) {
      const [x, y] = Math.abs(step) === 1 ? [column + step, row] : [column, row + Math.sign(step)];
      if (isFree(grid, x, y) && !onward.has(cell + step)) onward.set(cell + step, cell);
    }
  }
  return onward;
}

/** Round patches of rough ground over a seventh of the floor, and then roads 3 tiles wide until a fifth is priced. */
export function pricedGround(map: BenchMap): Ground {
  const { grid, floor } = map;
  const [areas, random] = [new Uint8Array(grid.blocked.length), seededRandom(2)];
  let priced = 0;
  const paint = (cell: number, radius: number, area: number) => {
    const { left: x, top: y } = square(grid, cell, 1);
    for (let row = y - radius; row <= y + radius; row++) {
      for (let column = x - radius; column <= x + radius; column++) {
        if (Math.hypot(column - x, row - y) > radius || !isFree(grid, column, row)) continue;
        if (!areas[row * grid.width + column]) priced++;
        areas[row * grid.width + column] = area;
      }
    }
  };
  const radii = Math.min(10, grid.width / 8 - 3);
  for (let patch = 0; priced < floor.length / 7; patch++) {
    paint(pick(floor, random), 3 + Math.floor(radii * random()), 2 + (patch % 2));
  }
  const onward = waysTo(grid, pick(floor, random));
  for (let road = 0; road < ROADS && priced < floor.length / 5; road++) {
    for (let cell = pick(floor, random); onward.get(cell) !== cell; cell = onward.get(cell) ?? cell)
      paint(cell, 1, ROAD);
  }
  return { grid, areas, link: linkOn(map) };
}

/** A room-sized piece of the map, of which about two thirds is floor, with as many queries. */
export function roomIn(map: BenchMap): BenchMap {
  const { width, height } = map.grid;
  const random = seededRandom(8);
  const pieces = Array.from({ length: 100 }, () => {
    const [left, top] = [width, height].map((size) => Math.floor(random() * Math.max(0, size - ROOM_SIDE)));
    const blocked = Uint8Array.from({ length: ROOM_SIDE * ROOM_SIDE }, (_, cell) =>
      Number(!isFree(map.grid, left + (cell % ROOM_SIDE), top + Math.floor(cell / ROOM_SIDE))),
    );
    const grid = { width: ROOM_SIDE, height: ROOM_SIDE, blocked };
    return { grid, floor: mainFloor(grid) };
  });
  const misfit = ({ floor }: { floor: number[] }) => Math.abs(floor.length / ROOM_SIDE ** 2 - 2 / 3);
  const { grid, floor } = pieces.reduce((best, piece) => (misfit(piece) < misfit(best) ? piece : best));
  const anywhere = () => centreOf(grid, pick(floor, random));
  return { ...map, grid, floor, queries: map.queries.map(() => ({ from: anywhere(), to: anywhere() })) };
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
 * 20 doors across passages, every second one shut, and 50 crates of 1 to 3 tiles a side; a fifth as many in a room. No door is shut and no crate
 * stands where it would cut off a hundredth of the floor, which would leave only short routes.
 */
export function clutteredGround(map: BenchMap): Ground {
  const { grid, floor } = map;
  const share = grid.width > ROOM_SIDE ? 1 : 1 / 5;
  const random = seededRandom(3);
  const spans = Array.from({ length: TRIES }, () => spanThrough(grid, pick(floor, random)));
  const isLong = (span: Block) => Number(lengthOf(span) > LONGEST_DOOR);
  const doors = spans
    .sort((a, b) => isLong(a) - isLong(b))
    .slice(0, 20 * share)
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
  for (let attempt = 0; attempt < TRIES && obstacles.length < 50 * share; attempt++) {
    const crate = square(grid, pick(floor, random), 1 + (attempt % 3));
    if (tryToBlock(crate)) obstacles.push(crate);
  }
  return { grid, doors, obstacles, link: linkOn(map) };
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
