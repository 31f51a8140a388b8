import { boxCentre } from '../geometry/box.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { shortId } from '../scene/ids.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectsWithRole } from '../scene/objects-with-role.ts';
import { objectCentre } from '../scene/placement.ts';
import type { Project, Scene } from '../scene/project.ts';
import { type Named, refersTo } from '../scene/references/reference.ts';
import { checkNpcRules } from './behaviour-checks.ts';
import { about, type Finding, finding, type Problem, problemIn, subject } from './problem.ts';
import type { ReachMap } from './reach-map.ts';

function spawnWith(scene: Scene, behaviour: Named | undefined) {
  return behaviour && objectsWithRole(scene, 'spawn').find(({ object }) => refersTo(object.role.behaviour, behaviour));
}

/** Each is reported once: at the first spawn that it affects, or else in the middle of the first scene. */
export function checkRules(project: Project): Problem[] {
  return checkNpcRules(project).flatMap(({ kind, identity, message, behaviour }) => {
    const home = project.scenes.find((scene) => spawnWith(scene, behaviour)) ?? project.scenes.at(0);
    if (!home) return [];
    const spawn = spawnWith(home, behaviour);
    return problemIn(home, finding(kind, identity, spawn ? objectCentre(spawn) : boxCentre(home.bounds), message));
  });
}

/** A waypoint that nobody can stand on, and a road that nobody can walk. */
export function checkWaypoints({ navScene }: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  const waypoints = placedObjects(navScene.scene.layers).flatMap((placed) => {
    const { object } = placed;
    if (object.role.kind !== 'waypoint') return [];
    const at = objectCentre(placed);
    return [{ object, at, edges: object.role.edges, islands: reachMaps.map((reachMap) => reachMap.islandsAt(at)) }];
  });
  const byId = new Map(waypoints.map((waypoint) => [waypoint.object.id, waypoint]));
  return waypoints.flatMap(({ object, at, edges, islands }) => {
    const name = subject(object, 'waypoint');
    if (!islands.flat().length)
      return [finding('no-ground', about(object), at, `${name} has no ground near it for any agent type.`)];
    return edges.flatMap(({ to, oneWay }) => {
      const other = byId.get(to);
      if (!other) return [];
      const walks = (reachMap: ReachMap, i: number) =>
        reachMap.leads(islands[i], other.islands[i]) && (oneWay || reachMap.leads(other.islands[i], islands[i]));
      if (!other.islands.flat().length || reachMaps.some(walks)) return [];
      const end = other.object.name ? `"${other.object.name}"` : `object ${shortId(to)}`;
      const message = `${name} has a road to ${end} that no agent type can walk, even with every door open.`;
      return [finding('blocked-road', about(object, other.object), at, message)];
    });
  });
}
