import { rangeHolds } from '../cell-runs.ts';
import { type CellChange, type CellGrid, type CellRange, cellAt } from '../cells.ts';
import { asBlob, MARK_STEPS, markAtStep, NO_MARKS } from './marks.ts';
import type { TileChooser } from './tile-chooser.ts';

/** In half cells: even and even is a corner, odd and odd a cell's middle, and the rest are edges. */
export interface Spot {
  x: number;
  y: number;
}

export interface TerrainCanvas {
  cells: CellGrid;
  inside: CellRange;
  chooser: TileChooser;
}

type GridPoint = [column: number, row: number];

// What a wrong mark costs: each outweighs any number of the next.
const SETTLED_COST = 100_000;
const PRESENT_COST = 100;

/** How far, in cells, erasing looks for the terrain that lies round the erased one. */
const SEARCH_RADIUS = 24;

const spotOf = ([column, row]: GridPoint, at: number): Spot => ({
  x: 2 * column + 1 + MARK_STEPS[at][0],
  y: 2 * row + 1 + MARK_STEPS[at][1],
});
const keyOf = ({ x, y }: Spot) => `${x},${y}`;

function cellsTouching({ x, y }: Spot): GridPoint[] {
  const along = (at: number) => (at % 2 ? [(at - 1) / 2] : [at / 2 - 1, at / 2]);
  return along(y).flatMap((row) => along(x).map((column): GridPoint => [column, row]));
}

/** Nothing if the cell holds no tile of the set. */
function markOf({ cells, chooser }: TerrainCanvas, place: GridPoint, { x, y }: Spot): number | undefined {
  return chooser.marksOf(cellAt(cells, ...place))?.[markAtStep(x - 2 * place[0] - 1, y - 2 * place[1] - 1)];
}

/**
 * Gives the spots a terrain, and picks the tiles round them. Where the set has no tile that goes straight from the new
 * terrain to the old, it goes by way of another, and the change spreads to the next tiles.
 */
function paintSpots(canvas: TerrainCanvas, spots: Spot[], terrain: number): CellChange[] {
  const { cells, inside, chooser } = canvas;
  const settled = new Map(spots.map((spot) => [keyOf(spot), terrain]));
  const waiting = new Map(spots.flatMap(cellsTouching).map((place) => [`${place}`, place]));
  const changes: CellChange[] = [];

  for (const place of waiting.values()) {
    if (!rangeHolds(inside, ...place)) continue;
    const present = cellAt(cells, ...place);
    const wants = MARK_STEPS.map((_, at) => {
      const spot = spotOf(place, at);
      const fixed = settled.get(keyOf(spot));
      if (fixed !== undefined) return { terrain: fixed, cost: SETTLED_COST };
      const found = [place, ...cellsTouching(spot)]
        .map((each) => markOf(canvas, each, spot))
        .find((mark) => mark !== undefined);
      return { terrain: found ?? 0, cost: found === undefined ? 0 : PRESENT_COST };
    });
    // A mark that nothing decides is best left empty, and next best given another terrain, so that an edge shows.
    const costOf = (at: number, mark: number) =>
      wants[at].cost
        ? wants[at].cost * chooser.steps(wants[at].terrain, mark)
        : Number(mark > 0) + Number(mark === terrain);
    const bare = !terrain && chooser.used.every((at) => !wants[at].terrain);
    if (bare && !chooser.marksOf(present)) continue;
    const value = bare && !chooser.hasPlainTile ? 0 : chooser.choose(costOf, present, ...place);
    changes.push({ column: place[0], row: place[1], value });
    const marks = chooser.marksOf(value);
    for (const at of marks ? chooser.used : []) {
      const spot = spotOf(place, at);
      if (!marks || settled.has(keyOf(spot))) continue;
      settled.set(keyOf(spot), marks[at]);
      if (marks[at] === wants[at].terrain) continue;
      for (const next of cellsTouching(spot))
        if (markOf(canvas, next, spot) !== undefined) waiting.set(`${next}`, next);
    }
  }
  return changes;
}

/** The cells on the outline of the square that reaches `radius` cells from the middle one. */
function ringAround([column, row]: GridPoint, radius: number): GridPoint[] {
  return Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius).flatMap((along) =>
    [-radius, radius].flatMap((side): GridPoint[] => [
      [column + along, row + side],
      [column + side, row + along],
    ]),
  );
}

/** What takes the place of an erased terrain: of those that its tiles border, the nearest on the map. 0 is none. */
function surroundingTerrain({ cells, inside, chooser }: TerrainCanvas, from: GridPoint, terrain: number): number {
  const all = Array.from({ length: chooser.set.terrains.length + 1 }, (_, each) => each);
  const bordering = all.filter((other) => chooser.steps(terrain, other) === 1);
  for (let radius = 0; bordering.length > 1 && radius <= SEARCH_RADIUS; radius++) {
    const found = ringAround(from, radius)
      .filter((place) => rangeHolds(inside, ...place))
      .map((place) => chooser.marksOf(cellAt(cells, ...place)) ?? NO_MARKS)
      .flatMap((marks) => chooser.used.map((at) => marks[at]))
      .find((mark) => bordering.includes(mark));
    if (found !== undefined) return found;
  }
  return bordering[0] ?? 0;
}

/** Takes the terrain off those of the spots that have it. */
function eraseSpots(canvas: TerrainCanvas, spots: Spot[], terrain: number): CellChange[] {
  const held = spots.filter((spot) => cellsTouching(spot).some((place) => markOf(canvas, place, spot) === terrain));
  if (!held.length) return [];
  return paintSpots(canvas, held, surroundingTerrain(canvas, cellsTouching(held[0])[0], terrain));
}

/** Fills or empties whole cells, and joins each filled cell to its filled neighbours. */
function paintBlob({ cells, inside, chooser }: TerrainCanvas, places: GridPoint[], terrain: number, erasing: boolean) {
  const painted = new Set(places.map(String));
  const wasFilled = (place: GridPoint) => {
    const marks = chooser.marksOf(cellAt(cells, ...place));
    // The tile with no marks is the island.
    return marks !== undefined && (marks.includes(terrain) || !marks.some(Boolean));
  };
  const isFilled = (place: GridPoint) =>
    painted.has(`${place}`) && rangeHolds(inside, ...place) ? !erasing : wasFilled(place);
  const around = ([column, row]: GridPoint) => MARK_STEPS.map(([x, y]): GridPoint => [column + x, row + y]);
  const touched = new Map([...places, ...places.flatMap(around)].map((place) => [`${place}`, place]));
  return [...touched.values()].flatMap((place): CellChange[] => {
    const [column, row] = place;
    const present = cellAt(cells, column, row);
    if (!rangeHolds(inside, column, row)) return [];
    if (!isFilled(place)) return wasFilled(place) ? [{ column, row, value: 0 }] : [];
    const wanted = asBlob(around(place).map((next) => (isFilled(next) ? terrain : 0)));
    const costOf = (at: number, mark: number) => (mark === wanted[at] ? 0 : at % 2 ? 1 : PRESENT_COST);
    return [{ column, row, value: chooser.choose(costOf, present, column, row) }];
  });
}

/**
 * The tiles that put a terrain, or with `erasing` take it off, at some spots: corners for a corner set, edges for an
 * edge set, and the middles of cells for a mixed one.
 */
export function paintTerrain(canvas: TerrainCanvas, spots: Spot[], terrain: number, erasing = false): CellChange[] {
  const { set } = canvas.chooser;
  const apply = erasing ? eraseSpots : paintSpots;
  if (set.kind !== 'mixed') return apply(canvas, spots, terrain);
  const places = spots.flatMap(cellsTouching);
  const bordersNothing = Object.values(set.tiles).some((marks) => marks.includes(terrain) && marks.includes(0));
  if (bordersNothing) return paintBlob(canvas, places, terrain, erasing);
  const rims = places.flatMap((place) => MARK_STEPS.map((_, at) => spotOf(place, at)));
  return apply(canvas, rims, terrain);
}
