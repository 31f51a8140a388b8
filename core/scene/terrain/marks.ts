// A tile's marks are the terrains at its four edges and four corners, clockwise from the top edge.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Tile, tileIdOf, tilesetIdOf } from '../tile.ts';
import type { TerrainSet } from '../tilesets.ts';

/** From a cell's middle to each mark, in half cells. It is also the step to the neighbour on that side. */
export const MARK_STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const NO_MARKS: readonly number[] = MARK_STEPS.map(() => 0);

/** The marks that each kind of set uses. */
export const USED_MARKS: Record<TerrainSet['kind'], readonly number[]> = {
  corner: [1, 3, 5, 7],
  edge: [0, 2, 4, 6],
  mixed: [0, 1, 2, 3, 4, 5, 6, 7],
};

export function markAtStep(x: number, y: number): number {
  return MARK_STEPS.findIndex((step) => step[0] === x && step[1] === y);
}

/** As the tile lies on the map, flips included. Nothing for a tile that is not in the set. */
export function marksOf(tilesetId: number, set: TerrainSet, tile: Tile): readonly number[] | undefined {
  const marks = tilesetIdOf(tile) === tilesetId ? set.tiles[tileIdOf(tile)] : undefined;
  return (
    marks &&
    MARK_STEPS.map(([across, down]) => {
      const [x, y] = [tile & FLIP_X ? -across : across, tile & FLIP_Y ? -down : down];
      return marks[tile & FLIP_DIAGONAL ? markAtStep(y, x) : markAtStep(x, y)];
    })
  );
}

/** In a blob, a corner is filled only between two filled edges. That leaves 47 of the 256 patterns. */
export function asBlob(marks: readonly number[]): number[] {
  return marks.map((mark, at) => (at % 2 && (marks[at - 1] !== mark || marks[(at + 1) % 8] !== mark) ? 0 : mark));
}

/** The patterns that a whole set of this kind has for one terrain, each as eight flags. */
export function patternsOf(kind: TerrainSet['kind']): number[][] {
  const used = USED_MARKS[kind];
  const all = Array.from({ length: 2 ** used.length }, (_, bits) =>
    NO_MARKS.map((_, at) => (used.includes(at) ? (bits >> used.indexOf(at)) & 1 : 0)),
  );
  return kind === 'mixed' ? all.filter((flags) => `${asBlob(flags)}` === `${flags}`) : all.slice(1);
}

/** Those of `patternsOf` that no tile gives for the terrain. */
export function missingPatterns(set: TerrainSet, terrain: number): number[][] {
  const flagsOf = (marks: number[]) =>
    marks.map((mark, at) => Number(mark === terrain && USED_MARKS[set.kind].includes(at)));
  const present = new Set(Object.values(set.tiles).map((marks) => `${flagsOf(marks)}`));
  return patternsOf(set.kind).filter((flags) => !present.has(`${flags}`));
}
