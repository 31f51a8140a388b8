// Draws a rule layer, all of it or only round the cells that have changed.
import { growBox, intersectBoxes, joinBoxes } from '../../geometry/box.ts';
import { type CellRange, CHUNK_CELLS, changedRanges, chunkKey, chunkRange } from '../cells.ts';
import { sharedWith } from '../merge/plain-data.ts';
import type { Size } from '../objects.ts';
import type { Scene } from '../project.ts';
import { Matcher } from './matcher.ts';
import { placeTiles, reachOf } from './place-tiles.ts';
import type { RuleInput } from './rule-input.ts';
import type { RuleLayer } from './rule-layers.ts';
import { TierWriter } from './tier-writer.ts';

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

/** `changed` are cells of the value layer. Null draws everything. */
function draw(scene: Scene, layer: RuleLayer, { setup, values, mask }: RuleInput, changed: CellRange[] | null) {
  const { cell, tileBox, inside } = setup;
  const matcher = new Matcher(setup);
  const reach = reachOf(setup);
  // A tile that lies off the grid overlaps the next cell, and may come from a match just outside the scene.
  const margin = reach && reach + 1;
  const writer = new TierWriter(scene, layer, tileBox, !changed);
  const stale = changed?.map((range) => growBox(range, matcher.radius + margin)) ?? [growBox(inside, margin)];
  for (const range of splitByChunk(stale.map((each) => rescaled(each, cell, tileBox)))) {
    const anchors = growBox(rescaled(range, tileBox, cell), margin);
    writer.write(range, placeTiles(setup, matcher.matches(values, mask, anchors)));
  }
  return writer.finish();
}

/** It shares the chunks that come out as they were. */
export function drawWhole(scene: Scene, layer: RuleLayer, input: RuleInput): RuleLayer {
  return sharedWith(layer, draw(scene, layer, input, null));
}

/** For a layer that was drawn from `before`, which has the same setup. Tiles away from the changes stay as they are. */
export function drawChanges(scene: Scene, layer: RuleLayer, input: RuleInput, before: RuleInput): RuleLayer {
  const changed = [...changedRanges(before.values, input.values), ...changedRanges(before.mask, input.mask)];
  return changed.length ? draw(scene, layer, input, changed) : layer;
}
