import { boxAbout, distanceToBox } from '../geometry/box.ts';
import { distanceToOutline } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { flies } from '../scene/agent-types.ts';
import type { ProblemKind } from '../scene/problem-kinds.ts';
import { refersTo } from '../scene/references/reference.ts';
import { leadsToMissingScene, type PointOfInterest, pointsOfInterest } from './points-of-interest.ts';
import { about, type Finding, finding, subject } from './problem.ts';
import type { ReachMap } from './reach-map.ts';
import { onUnusedSurface } from './unused-surfaces.ts';

const CHECKED_ROLES = ['spawn', 'item', 'teleport'];

/** Spawns, items and teleports that are inside a solid or cut off. */
export function checkPlacement(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  const points = pointsOfInterest(scene.navScene).filter(({ object }) => CHECKED_ROLES.includes(object.role.kind));
  const tests = new Map(reachMaps.map((reachMap) => [reachMap, connectionTest(reachMap, points)]));

  return points.flatMap((point) => {
    const { object, at } = point;
    const { role } = object;
    const name = subject(object, role.kind);
    const fault = (kind: ProblemKind, predicate: string) => [finding(kind, about(object), at, `${name} ${predicate}.`)];
    const users =
      role.kind === 'spawn' && role.agent ? reachMaps.filter(({ agent }) => refersTo(role.agent, agent)) : reachMaps;
    // A missing agent type is reported with the other dead references.
    if (role.kind === 'spawn' && role.agent && !users.length) return [];
    if (distanceToBox(at, scene.bounds) > 0) return fault('outside-scene', 'lies outside the scene');
    const ignoresSolids =
      role.kind === 'spawn' && users.every(({ agent }) => flies(agent, scene.navScene.project.surfaces));
    if (!ignoresSolids && isInSolid(scene, at)) return fault('inside-solid', 'is inside a solid');
    const standing = users.filter((reachMap) => reachMap.islandsAt(at).length);
    const who = users.length === 1 ? users[0].agent.name : 'any agent type';
    if (!standing.length) {
      const cause = onUnusedSurface(scene, at);
      return cause ? fault('unused-surface', cause) : fault('no-ground', `has no ground near it for ${who}`);
    }
    if (leadsToMissingScene(scene.navScene, point)) return [];
    if (standing.some((reachMap) => tests.get(reachMap)?.(point))) return [];
    return fault('cut-off', `is cut off from the rest of the scene for ${who}, even with every door open`);
  });
}

/** The other objects and the points that teleports lead to, where nobody can land. */
export function checkArrivals(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  return pointsOfInterest(scene.navScene)
    .filter(({ object, isEntrance }) => isEntrance && ![...CHECKED_ROLES, 'waypoint'].includes(object.role.kind))
    .filter(({ at }) => !reachMaps.some((reachMap) => reachMap.islandsAt(at).length))
    .map(({ object, at, arrivesFrom }) => {
      const target = object.name ? `"${object.name}"` : 'this object';
      const arrival = arrivesFrom === undefined ? `leads to ${target}` : `in "${arrivesFrom}" leads to this point`;
      const place = arrivesFrom === undefined ? about(object) : { box: boxAbout(at, 1) };
      const cause = onUnusedSurface(scene, at);
      return cause
        ? finding('unused-surface', place, at, `A teleport ${arrival}. It ${cause}.`)
        : finding('bad-arrival', place, at, `A teleport ${arrival}, which has no ground near it.`);
    });
}

/** One that only touches a solid's side is not inside it. */
export function isInSolid({ navScene }: LiveScene, { x, y }: Point): boolean {
  const hair = 1 / 64;
  const solids = navScene.sources.solidsIn(boxAbout({ x, y }, 1));
  return [-hair, hair].every((dx) =>
    [-hair, hair].every((dy) => solids.some((solid) => distanceToOutline(solid, { x: x + dx, y: y + dy }) === 0)),
  );
}

/**
 * An item must be reachable from the main ground or an entrance, and a spawn must lead to the main ground or a teleport.
 * A teleport must be joined to the main ground or to some other point of interest, so that a vault may have just its own.
 */
function connectionTest(reachMap: ReachMap, points: readonly PointOfInterest[]) {
  const islands = new Map(points.map((point) => [point, reachMap.islandsAt(point.at)]));
  const islandsOf = (some: readonly PointOfInterest[]) =>
    new Set([...reachMap.mainGround, ...reachMap.joinedIslands, ...some.flatMap((point) => islands.get(point) ?? [])]);
  const { origins } = reachMap;
  const exits = islandsOf(points.filter(({ object }) => object.role.kind === 'teleport'));
  return (point: PointOfInterest) => {
    const own = islands.get(point) ?? [];
    if (point.object.role.kind === 'item') return reachMap.leads(origins, own);
    if (point.object.role.kind === 'spawn') return reachMap.leads(own, exits);
    const others = islandsOf(points.filter((other) => other !== point));
    return reachMap.leads(own, others) || reachMap.leads(others, own);
  };
}
