import { LiveScene } from '../runtime/live-scene.ts';
import type { Project } from '../scene/project.ts';
import { checkLinks } from './link-checks.ts';
import { checkEmptyMeshes, checkPockets } from './mesh-checks.ts';
import { checkRules, checkWaypoints } from './npc-checks.ts';
import { checkArrivals, checkPlaces } from './place-checks.ts';
import type { Finding, Problem } from './problem.ts';
import { checkReferences, checkTeleportTargets } from './reference-checks.ts';
import { checkRoutes } from './route-checks.ts';
import { type Survey, surveysOf } from './survey.ts';

export type { Problem };

/** Each is given a survey for every agent type. Those that find errors come first. */
const CHECKS: ((scene: LiveScene, surveys: readonly Survey[]) => Finding[])[] = [
  checkRoutes,
  checkPlaces,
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
  const surveys = surveysOf(scene);
  return CHECKS.flatMap((check) => check(scene, surveys)).map(({ severity, message, x, y }) => ({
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
