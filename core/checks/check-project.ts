import { LiveScene } from '../runtime/live-scene.ts';
import type { Project } from '../scene/project.ts';
import { checkLinks } from './link-checks.ts';
import { checkEmptyMeshes, checkPockets } from './mesh-checks.ts';
import { checkRules, checkWaypoints } from './npc-checks.ts';
import { checkArrivals, checkPlacement } from './placement-checks.ts';
import type { Finding, Problem } from './problem.ts';
import { type ReachMap, reachMapsOf } from './reach-map.ts';
import { checkReferences, checkTeleportTargets } from './reference-checks.ts';
import { checkRoutes } from './route-checks.ts';

export type { Problem };

/** Each is given a reach map for every agent type. Those that find errors come first. */
const CHECKS: ((scene: LiveScene, reachMaps: readonly ReachMap[]) => Finding[])[] = [
  checkRoutes,
  checkPlacement,
  checkTeleportTargets,
  checkArrivals,
  checkRules,
  checkWaypoints,
  checkReferences,
  checkLinks,
  checkEmptyMeshes,
  checkPockets,
];

/** The scene's project must hold its other scenes, for the teleports between them. */
export function checkScene(scene: LiveScene): Problem[] {
  const reachMaps = reachMapsOf(scene);
  return CHECKS.flatMap((check) => check(scene, reachMaps)).map(({ severity, message, x, y }) => ({
    severity,
    message,
    scene: scene.name,
    x,
    y,
  }));
}

export function checkProject(project: Project): Problem[] {
  return project.scenes.flatMap((scene) => checkScene(new LiveScene(project, scene)));
}
