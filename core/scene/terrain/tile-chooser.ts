import { randomAt, weightedPicker } from '../../random.ts';
import { makeTile, type Tile } from '../tile.ts';
import type { TerrainSet, Tileset } from '../tilesets.ts';
import { marksOf, USED_MARKS } from './marks.ts';

/** Steps between two terrains that no chain of tiles joins. */
const FAR = 16;

/** For each two terrains, the fewest tiles that lead from one to the other. 0 stands for no terrain. */
function terrainSteps(set: TerrainSet): (from: number, to: number) => number {
  const count = set.terrains.length + 1;
  const steps = Array.from({ length: count }, (_, from) =>
    Array.from({ length: count }, (_, to): number => (from === to ? 0 : FAR)),
  );
  for (const marks of Object.values(set.tiles)) {
    const met = USED_MARKS[set.kind].map((at) => marks[at]).filter((terrain) => terrain < count);
    for (const from of met) for (const to of met) steps[from][to] = Math.min(steps[from][to], 1);
  }
  for (const via of steps.keys()) {
    for (const row of steps) for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + steps[via][to]);
  }
  return (from, to) => steps[from]?.[to] ?? FAR;
}

export type TileChooser = ReturnType<typeof tileChooser>;

/** Finds the tiles of one terrain set by their marks. */
export function tileChooser(tileset: Tileset, set: TerrainSet, seed: number) {
  const members = Object.entries(set.tiles).map(([id, marks]) => ({
    tile: makeTile(tileset.id, Number(id)),
    weight: tileset.tiles[Number(id)]?.weight ?? 1,
    marks,
  }));
  const used = USED_MARKS[set.kind];
  return {
    set,
    used,
    steps: terrainSteps(set),
    marksOf: (tile: Tile) => marksOf(tileset.id, set, tile),
    /** The tile whose marks cost least. `present` stays if it is as good, so that painting twice changes nothing. */
    choose(costOf: (at: number, terrain: number) => number, present: Tile, column: number, row: number): Tile {
      const total = (marks: readonly number[]) => used.reduce((sum, at) => sum + costOf(at, marks[at]), 0);
      const costs = members.map(({ marks }) => total(marks));
      const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
      const presentMarks = marksOf(tileset.id, set, present);
      if (!members.length || (presentMarks && total(presentMarks) <= least)) return present;
      const best = members.filter((_, index) => costs[index] === least);
      return weightedPicker(best, ({ weight }) => weight)(randomAt(seed, column, row)).tile;
    },
    /** Whether some tile has no terrain at all. */
    hasPlainTile: members.some(({ marks }) => used.every((at) => !marks[at])),
  };
}
