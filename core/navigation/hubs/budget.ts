import type { Scene } from '../../scene/project.ts';

const TILES_PER_BUDGET = 512 * 512;
/** Keeps the export of a larger scene under a minute or so. */
const MAX_BUDGET_SCALE = 4;

/**
 * The factor by which this scene's size multiplies the budget of an index. Budgets count work instead of time, so that
 * every machine exports the same bytes.
 */
export function budgetScaleFor({ bounds: { left, top, right, bottom }, tileWidth, tileHeight }: Scene): number {
  const tiles = ((right - left) * (bottom - top)) / (tileWidth * tileHeight);
  return Math.max(1, Math.min(MAX_BUDGET_SCALE, tiles / TILES_PER_BUDGET));
}
