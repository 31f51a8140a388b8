// Reads a terrain's marks from the art, so that a set in any layout is defined by a drag and a click.
import { withMarks } from '../edits/terrain-sets.ts';
import type { Size } from '../objects.ts';
import type { TerrainSet } from '../tilesets.ts';
import { asBlob, MARK_STEPS, NO_MARKS, USED_MARKS } from './marks.ts';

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

/** How far the colours at one side, corner or the middle of a tile are from the sample's. */
function strangeness(tile: Pixels, [x, y]: readonly number[], known: number[][]): number {
  const [across, down] = [tile.width, tile.height].map((side) => Math.ceil(side * PROBE_SHARE));
  const left = Math.floor(((x + 1) * (tile.width - across)) / 2);
  const top = Math.floor(((y + 1) * (tile.height - down)) / 2);
  const apart = (a: number[], b: number[]) => a.reduce((sum, channel, at) => sum + Math.abs(channel - b[at]), 0);
  return mean(
    colorsIn(tile, left, top, across, down).map((color) => Math.min(...known.map((each) => apart(color, each)))),
  );
}

/** The set with `terrain` marked on the tiles wherever they look like `sample`, a tile that is all that terrain. */
export function guessMarks(
  set: TerrainSet,
  terrain: number,
  tiles: ReadonlyMap<number, Pixels>,
  sample: Pixels,
): TerrainSet {
  const known = commonColors(sample);
  let guessed = set;
  for (const [id, pixels] of tiles) {
    const looksLike = (step: readonly number[]) => strangeness(pixels, step, known) < SAME_GROUND;
    const seen = MARK_STEPS.map((step, at) => Number(USED_MARKS[set.kind].includes(at) && looksLike(step)));
    const flags = set.kind === 'mixed' ? asBlob(seen) : seen;
    const marks = (set.tiles[id] ?? NO_MARKS).map((mark, at) => (flags[at] ? terrain : mark === terrain ? 0 : mark));
    const isIsland = set.kind === 'mixed' && looksLike([0, 0]);
    guessed = withMarks(guessed, id, marks.some(Boolean) || isIsland ? marks : null);
  }
  return guessed;
}
