import { LiveScene } from '../runtime/live-scene.ts';
import type { Project } from '../scene/project.ts';
import { complete, type Sliced } from '../sliced.ts';
import { splitByDismissal } from './dismiss.ts';
import { listProblems } from './groups.ts';
import { checkLinks } from './link-checks.ts';
import { checkLocks, prepareLockCheck } from './locks/lock-checks.ts';
import { checkEmptyMeshes, checkPockets } from './mesh-checks.ts';
import { checkRules, checkWaypoints } from './npc-checks.ts';
import { checkArrivals, checkPlacement } from './placement-checks.ts';
import { type Finding, type Problem, problemIn } from './problem.ts';
import { type ReachMap, reachMapsOf } from './reach-map.ts';
import { checkReferences, checkTeleportTargets } from './reference-checks.ts';
import { checkRoutes } from './route-checks.ts';
import { checkValues } from './value-checks.ts';

export type { Problem };

/** Each is given a reach map for every agent type. `needsCheck` must know of all that they read from other scenes. */
const CHECKS: ((scene: LiveScene, reachMaps: readonly ReachMap[]) => Finding[])[] = [
  checkRoutes,
  checkPlacement,
  checkTeleportTargets,
  checkArrivals,
  checkWaypoints,
  checkReferences,
  checkValues,
  checkLinks,
  checkEmptyMeshes,
  checkPockets,
];

/** Dismissed or not, but without `findProjectProblems`. The project must hold the other scenes, for the teleports. */
export function findSceneProblems(scene: LiveScene): Problem[] {
  const reachMaps = reachMapsOf(scene);
  return CHECKS.flatMap((check) => check(scene, reachMaps)).map((found) => problemIn(scene.navScene.scene, found));
}

/** The problems that depend on every scene: those of NPC rules, and of keys and locks. */
export function* findProjectProblems(project: Project): Sliced<Problem[]> {
  return [...checkRules(project), ...(yield* checkLocks(project))];
}

/** Dismissed or not. Only one scene's meshes are held at a time. */
export function findProblems(project: Project): Problem[] {
  const inScenes = project.scenes.flatMap((scene) => {
    const live = new LiveScene(project, scene);
    prepareLockCheck(live);
    return findSceneProblems(live);
  });
  return [...inScenes, ...complete(findProjectProblems(project))];
}

/** What `polku check` lists for one scene. */
export function checkScene(live: LiveScene): Problem[] {
  const { project, scene } = live.navScene;
  const found = [
    ...findSceneProblems(live),
    ...complete(findProjectProblems(project)).filter(({ sceneId }) => sceneId === scene.id),
  ];
  return listProblems(splitByDismissal(project, found).open);
}

/** What `polku check` lists. */
export function checkProject(project: Project): Problem[] {
  return listProblems(splitByDismissal(project, findProblems(project)).open);
}
