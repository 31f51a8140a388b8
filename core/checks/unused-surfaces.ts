import type { Point } from '../geometry/point.ts';
import { NOWHERE, polygonAt } from '../navigation/ground/locate.ts';
import type { LiveScene } from '../runtime/live-scene.ts';

/**
 * For a point with no ground near it: the end of a sentence that says so, if it lies on a surface that nobody has.
 * One missing agent type, such as a swimmer, can be the cause of a hundred such problems.
 */
export function onUnusedSurface({ navScene }: LiveScene, { x, y }: Point): string | undefined {
  const { surfaces, agentTypes } = navScene.project;
  const surface = surfaces
    .filter(({ id, overSolids }) => !overSolids && !agentTypes.some((agent) => agent.surfaces.includes(id)))
    .find((each) => polygonAt(navScene.mesh(each, 0).current(), x, y) !== NOWHERE);
  return surface && `is on the surface "${surface.name}", which no agent type uses`;
}
