import { areaUnder } from '../../navigation/ground/barriers.ts';
import type { Point } from '../../navigation/types.ts';
import type { SimScene } from './sim-scene.ts';

/** A point in one of the simulation's scenes. */
export interface SceneLocation extends Point {
  simScene: SimScene;
}

/** Copies only the fields of a point, so that no others leak into a path. */
export function pointOf({ x, y, surface }: Point): Point {
  return surface === undefined ? { x, y } : { x, y, surface };
}

/** The name of the topmost area type at the location, on any surface. */
export function areaNameAt(location: SceneLocation): string {
  const { navScene } = location.simScene;
  const { areaTypes } = navScene.project;
  const everywhere = { id: 0, name: '', areas: areaTypes.map(({ id }) => id), overSolids: true };
  const area = areaUnder(navScene, everywhere, location);
  return areaTypes.find(({ id }) => id === area)?.name ?? '';
}
