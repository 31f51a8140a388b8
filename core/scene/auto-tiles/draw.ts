// Draws a rule layer, all of it or only round the cells that have changed.
import { growBox, intersectBoxes, joinBoxes } from '../../geometry/box.ts';
import { type CellRange, CHUNK_CELLS, changedRanges, chunkKey, chunkRange } from '../cells.ts';
import { groupBy, sharedWith } from '../merge/plain-data.ts';
import type { Size } from '../objects.ts';
import type { Scene } from '../project.ts';
import { Matcher, radiusOf } from './matcher.ts';
import { placeTiles, reachOf } from './place-tiles.ts';
import type { RuleInput, RuleSetup } from './rule-input.ts';
import type { RuleLayer } from './rule-layers.ts';
import { TierWriter } from './tier-writer.ts';

/** Enough for one move of a brush. A larger change alters the look anyway, and would be slow to examine. */
const MOST_SPARED_CELLS = 64;

/** The cells of another size that cover the range. */
function rescaled({ left, top, right, bottom }: CellRange, from: Size, to: Size): CellRange {
  const [across, down] = [from.width / to.width, from.height / to.height];
  return {
    left: Math.floor(left * across),
    top: Math.floor(top * down),
    right: Math.ceil(right * across),
    bottom: Math.ceil(bottom * down),
  };
}

/** One range for each chunk that the ranges touch, around their parts in it. */
function splitByChunk(ranges: readonly CellRange[]): CellRange[] {
  const parts = new Map<string, CellRange>();
  for (const range of ranges) {
    for (let row = Math.floor(range.top / CHUNK_CELLS); row * CHUNK_CELLS < range.bottom; row++) {
      for (let column = Math.floor(range.left / CHUNK_CELLS); column * CHUNK_CELLS < range.right; column++) {
        const key = chunkKey(column, row);
        const part = intersectBoxes(range, chunkRange(key));
        parts.set(key, joinBoxes(parts.get(key) ?? part, part));
      }
    }
  }
  return [...parts.values()];
}

/** A tile that lies off the grid overlaps the next cell, and may come from a match just outside the scene. */
function marginOf(setup: RuleSetup): number {
  const reach = reachOf(setup);
  return reach && reach + 1;
}

/** Draws the ranges of the value layer's cells, or everything if there are none. */
function draw(scene: Scene, layer: RuleLayer, { setup, values, mask }: RuleInput, stale?: CellRange[]): RuleLayer {
  const { cell, tileBox, inside } = setup;
  const [matcher, margin] = [new Matcher(setup), marginOf(setup)];
  const writer = new TierWriter(scene, layer, tileBox, !stale);
  for (const range of splitByChunk((stale ?? [growBox(inside, margin)]).map((each) => rescaled(each, cell, tileBox)))) {
    const anchors = growBox(rescaled(range, tileBox, cell), margin);
    writer.write(range, placeTiles(setup, matcher.matches(values, mask, anchors)));
  }
  return writer.finish();
}

/** It shares the chunks that come out as they were. */
export function drawWhole(scene: Scene, layer: RuleLayer, input: RuleInput): RuleLayer {
  return sharedWith(layer, draw(scene, layer, input));
}

/**
 * The cells that any noise could let the change draw on or clear. An imported level was drawn with LDtk's noise, which
 * is not ours, so it keeps more of its look if no other cell is drawn again.
 */
function cellsAtStake(range: CellRange, ...inputs: [before: RuleInput, after: RuleInput]): CellRange[] {
  const { setup: own } = inputs[1];
  const rules = own.rules.map((rule) => ({ ...rule, noise: undefined, stops: false }));
  const setup = { ...own, rules, opaqueTiles: [] };
  const matcher = new Matcher(setup);
  const found = inputs.flatMap(({ values, mask }) => matcher.matches(values, mask, range));
  const changed = [...groupBy(found, ({ column, row }) => `${column},${row}`).values()].filter((matches) =>
    // A match that the change leaves alone is found twice.
    [...groupBy(matches, ({ ruleIndex, mirror }) => `${ruleIndex} ${mirror}`).values()].some(
      ({ length }) => length < 2,
    ),
  );
  return placeTiles(setup, changed.flat()).map(({ column, row }) =>
    rescaled({ left: column, top: row, right: column + 1, bottom: row + 1 }, setup.tileBox, setup.cell),
  );
}

/** For a layer that was drawn from `before`, which has the same setup. Tiles away from the changes stay as they are. */
export function drawChanges(scene: Scene, layer: RuleLayer, input: RuleInput, before: RuleInput): RuleLayer {
  const { setup } = input;
  const changed = [...changedRanges(before.values, input.values), ...changedRanges(before.mask, input.mask)];
  const cellCount = changed.reduce((sum, { left, top, right, bottom }) => sum + (right - left) * (bottom - top), 0);
  const isSparing = cellCount <= MOST_SPARED_CELLS && setup.rules.some(({ noise }) => noise);
  const stale = changed.flatMap((range) =>
    isSparing
      ? cellsAtStake(growBox(range, radiusOf(setup) + 1), before, input)
      : growBox(range, radiusOf(setup) + marginOf(setup)),
  );
  return stale.length ? draw(scene, layer, input, stale) : layer;
}
