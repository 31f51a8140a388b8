import { areaUnder } from '../../navigation/ground/barriers.ts';
import type { Point } from '../../navigation/types.ts';
import type { Stage } from './stage.ts';

/** A point in one of the simulation's scenes. */
export interface Site extends Point {
  stage: Stage;
}

/** Without the fields that would otherwise leak into a path. */
export function pointOf({ x, y, surface }: Point): Point {
  return surface === undefined ? { x, y } : { x, y, surface };
}

/** The topmost, whichever surfaces it belongs to. */
export function areaNameAt(site: Site): string {
  const { navScene } = site.stage;
  const { areaTypes } = navScene.project;
  const everywhere = { id: 0, name: '', areas: areaTypes.map(({ id }) => id), overSolids: true };
  const area = areaUnder(navScene, everywhere, site);
  return areaTypes.find(({ id }) => id === area)?.name ?? '';
}
