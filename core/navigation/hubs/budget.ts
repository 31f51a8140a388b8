import type { Scene } from '../../scene/project.ts';

const TILES_A_BUDGET = 512 * 512;
/** Keeps the export of a larger scene under a minute or so. */
const MOST_BUDGETS = 4;

/** How many budgets an index of this scene may take. Budgets are counts and not times, so every machine gives the same bytes. */
export function budgetsFor({ bounds: { left, top, right, bottom }, tileWidth, tileHeight }: Scene): number {
  const tiles = ((right - left) * (bottom - top)) / (tileWidth * tileHeight);
  return Math.max(1, Math.min(MOST_BUDGETS, tiles / TILES_A_BUDGET));
}
