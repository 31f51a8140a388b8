// Reads a terrain's marks from the art, so that a set in any layout is defined by a drag and a click.
import { withMarks } from '../edits/terrain-sets.ts';
import type { Size } from '../objects.ts';
import { sheetPosition } from '../tile.ts';
import type { TerrainSet } from '../tilesets.ts';
import { asBlob, MARK_STEPS, missingPatterns, NO_MARKS, USED_MARKS } from './marks.ts';

/** Four bytes a pixel, row by row. */
export interface Pixels extends Size {
  data: ArrayLike<number>;
}

/** Colours nearer than this, summed over the channels, are shades of one ground. */
const SAME_GROUND = 24;
/** A probe is this share of a tile's side: small, since terrain may end just inside the tile's border. */
const PROBE_SHARE = 1 / 8;
/** Of the sample's colours, the commonest that count. It bounds the work on painted art. */
const MOST_COLORS = 64;

function colorsIn({ data, width }: Pixels, left: number, top: number, across: number, down: number): number[][] {
  return Array.from({ length: across * down }, (_, index) => {
    const at = 4 * ((top + Math.floor(index / across)) * width + left + (index % across));
    // Whatever colour a clear pixel has, it looks the same.
    return data[at + 3] ? [data[at], data[at + 1], data[at + 2], data[at + 3]] : [0, 0, 0, -255];
  });
}

function commonColors(sample: Pixels): number[][] {
  const counts = new Map<string, { color: number[]; count: number }>();
  for (const color of colorsIn(sample, 0, 0, sample.width, sample.height)) {
    counts.set(`${color}`, { color, count: (counts.get(`${color}`)?.count ?? 0) + 1 });
  }
  return [...counts.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_COLORS)
    .map(({ color }) => color);
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The colours at one side, corner or the middle of a tile. */
function probe(tile: Pixels, [x, y]: readonly number[]): number[][] {
  const [across, down] = [tile.width, tile.height].map((side) => Math.ceil(side * PROBE_SHARE));
  const left = Math.floor(((x + 1) * (tile.width - across)) / 2);
  const top = Math.floor(((y + 1) * (tile.height - down)) / 2);
  return colorsIn(tile, left, top, across, down);
}

/** How far the colours are, on average, from the nearest of `known`. */
function strangeness(colors: number[][], known: number[][]): number {
  const apart = (a: number[], b: number[]) => a.reduce((sum, channel, at) => sum + Math.abs(channel - b[at]), 0);
  return mean(colors.map((color) => known.reduce((least, each) => Math.min(least, apart(color, each)), Infinity)));
}

/** No tile of an edge set need be all path. The path runs through its middle, and its corners show the ground. */
function pathColors(sample: Pixels): number[][] {
  const all = commonColors(sample);
  const path = probe(sample, [0, 0]);
  const ground = USED_MARKS.corner.flatMap((at) => probe(sample, MARK_STEPS[at]));
  if (strangeness(path, ground) < SAME_GROUND / 2) return all;
  return all.filter((color) => strangeness([color], path) < strangeness([color], ground));
}

/** By tile id, whether each mark shows the terrain. */
type Reading = Map<number, boolean[]>;

/**
 * Reads a block as one picture whose tiles join up, as most are laid out: where tiles meet, what one shows holds for
 * all. That finds the corners that a wall's face hides. With `wraps`, the block's far sides meet too.
 */
function joinedUp(seen: Reading, wraps: boolean): Reading {
  const places = [...seen.keys()].map(sheetPosition);
  const [columns, rows] = [new Set(places.map(({ column }) => column)), new Set(places.map(({ row }) => row))];
  const along = (cell: number, step: number, cells: number) => (2 * cell + 1 + step) % (wraps ? 2 * cells : Infinity);
  const spotsOf = (id: number) => {
    const { column, row } = sheetPosition(id);
    return MARK_STEPS.map(([x, y]) => `${along(column, x, columns.size)},${along(row, y, rows.size)}`);
  };
  const shown = new Set([...seen].flatMap(([id, flags]) => spotsOf(id).filter((_, at) => flags[at])));
  return new Map([...seen.keys()].map((id) => [id, spotsOf(id).map((spot) => shown.has(spot))]));
}

/** Every mark that no other terrain has, for a terrain that hides under the other's border on most tiles. */
function theRest(set: TerrainSet, terrain: number, ids: number[]): Reading {
  const isFree = (id: number, at: number) =>
    USED_MARKS[set.kind].includes(at) && [0, terrain].includes(set.tiles[id]?.[at] ?? 0);
  return new Map(ids.map((id) => [id, MARK_STEPS.map((_, at) => isFree(id, at))]));
}

/**
 * The set with `terrain` marked on the tiles wherever they look like `sample`, a tile that is all that terrain
 * or, in an edge set, has it in the middle.
 * If that leaves patterns without a tile, and another way to read the block leaves none, that is taken.
 */
export function guessMarks(
  set: TerrainSet,
  terrain: number,
  tiles: ReadonlyMap<number, Pixels>,
  sample: Pixels,
): TerrainSet {
  const known = set.kind === 'edge' ? pathColors(sample) : commonColors(sample);
  const looksLike = (pixels: Pixels, step: readonly number[]) => strangeness(probe(pixels, step), known) < SAME_GROUND;
  const flagsOf = (pixels: Pixels) =>
    MARK_STEPS.map((step, at) => USED_MARKS[set.kind].includes(at) && looksLike(pixels, step));
  const seen: Reading = new Map([...tiles].map(([id, pixels]) => [id, flagsOf(pixels)]));

  function markedBy(reading: Reading): TerrainSet {
    return [...tiles].reduce((guessed, [id, pixels]) => {
      const read = (reading.get(id) ?? []).map(Number);
      const flags = set.kind === 'mixed' ? asBlob(read) : read;
      const marks = (set.tiles[id] ?? NO_MARKS).map((mark, at) => (flags[at] ? terrain : mark === terrain ? 0 : mark));
      const isIsland = set.kind === 'mixed' && looksLike(pixels, [0, 0]);
      return withMarks(guessed, id, marks.some(Boolean) || isIsland ? marks : null);
    }, set);
  }

  const plain = markedBy(seen);
  const isWhole = (guessed: TerrainSet) => !missingPatterns(guessed, terrain).length;
  if (isWhole(plain)) return plain;
  const others = [joinedUp(seen, false), joinedUp(seen, true), theRest(set, terrain, [...tiles.keys()])];
  return others.map(markedBy).find(isWhole) ?? plain;
}
