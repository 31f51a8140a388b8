// From matches to tiles on the map.
import { FLIP_X, FLIP_Y, inTileset } from '../tile.ts';
import { rollAt } from './chance.ts';
import { type Match, MIRROR_X, MIRROR_Y } from './matcher.ts';
import type { RuleSetup } from './rule-input.ts';
import { cellAndShift, isShifted, type LooseTile } from './tiers.ts';
import type { TileRule } from './tile-rules.ts';

/** How many cells from its own a match may draw. */
export function reachOf({ rules, cell, tileBox }: RuleSetup): number {
  const reaches = rules.map(({ blocks, offset, jitter }) => {
    const side = Math.max(1, ...blocks.flatMap((block) => [block.length, block[0].length]));
    const farthest = (...distances: number[]) => Math.max(0, ...distances.map(Math.abs));
    const shift =
      farthest(offset.x, offset.y) + farthest(...Object.values(jitter ?? {})) + farthest(tileBox.x, tileBox.y);
    return side - 1 + Math.ceil(shift / Math.min(cell.width, cell.height));
  });
  return Math.max(0, ...reaches);
}

/** Mirrored, a block and its offset lie on the other side of the cell. */
function placeMatch(
  setup: RuleSetup,
  rule: TileRule,
  { column, row, mirror, block }: Match,
  placed: LooseTile[],
): void {
  const { cell, tileBox, tileset } = setup;
  const { pivot, offset, jitter, opacity } = rule;
  const roll = (salt: number, least: number, most: number) =>
    least + rollAt(setup.seed + rule.id + salt, column, row, most - least + 1);
  const offsetX = offset.x + (jitter ? roll(mirror, jitter.left, jitter.right) : 0);
  const offsetY = offset.y + (jitter ? roll(1, jitter.top, jitter.bottom) : 0);
  const signX = mirror & MIRROR_X ? -1 : 1;
  const signY = mirror & MIRROR_Y ? -1 : 1;
  const flips = (signX < 0 ? FLIP_X : 0) | (signY < 0 ? FLIP_Y : 0);
  for (let down = 0; down < block.length; down++) {
    for (let across = 0; across < block[down].length; across++) {
      if (!block[down][across]) continue;
      const x = Math.trunc((across - pivot.x * (block[down].length - 1)) * cell.width) + offsetX;
      const y = Math.trunc((down - pivot.y * (block.length - 1)) * cell.height) + offsetY;
      const at = cellAndShift(
        column * cell.width + signX * x + tileBox.x,
        row * cell.height + signY * y + tileBox.y,
        tileBox,
      );
      const tile = (inTileset(block[down][across], tileset) ^ flips) >>> 0;
      const asProps = jitter !== undefined && isShifted(at);
      placed.push({ tile, column: at.column, row: at.row, shift: at.shift, opacity, asProps });
    }
  }
}

/** Bottom first: the tiles of the last rule, up to those of the first. Their cells are the size of `tileBox`. */
export function placeTiles(setup: RuleSetup, matches: readonly Match[]): LooseTile[] {
  const byRule = setup.rules.map((): LooseTile[] => []);
  for (const match of matches) placeMatch(setup, setup.rules[match.ruleIndex], match, byRule[match.ruleIndex]);
  return ([] as LooseTile[]).concat(...byRule.reverse());
}
