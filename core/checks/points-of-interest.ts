import type { Point } from '../geometry/point.ts';
import type { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { newObject } from '../scene/defaults.ts';
import { findObject } from '../scene/find-object.ts';
import { placedObjects } from '../scene/layers.ts';
import type { SceneObject } from '../scene/objects.ts';
import { objectCentre, objectEnds } from '../scene/placement.ts';
import { findReferred, refersTo } from '../scene/references/reference.ts';
import { arrivalPoint, teleportsOf } from '../scene/teleports.ts';

/** A point at which an object shows that bodies are meant to be. */
export interface PointOfInterest {
  object: SceneObject;
  at: Point;
  /** Whether bodies come into the scene here: it is a spawn, or some scene's teleport leads to it. */
  isEntrance: boolean;
  /** Where a teleport leads to bare coordinates: the name of its scene. `object` is then a stand-in with no name. */
  arrivesFrom?: string;
}

const STANDING_ROLES = ['spawn', 'item', 'teleport', 'waypoint'];

/** Spawns, items, teleports and their targets, waypoints, and both ends of each route that should be open. */
export function pointsOfInterest({ project, scene }: NavScene): PointOfInterest[] {
  const arrivals = [scene, ...project.scenes.filter(({ id }) => id !== scene.id)].flatMap((from) =>
    teleportsOf(from).flatMap((teleport) => (refersTo(teleport.scene, scene) ? { teleport, from } : [])),
  );
  const targets = new Set(
    arrivals.flatMap(({ teleport: { target } }) => (target !== '' && findObject(scene, target)?.object) || []),
  );
  const atCoordinates = arrivals.flatMap(({ teleport, from }) => {
    const at = teleport.target === '' && arrivalPoint(scene, teleport);
    if (!at) return [];
    const mark = newObject(0, { ...at, rotation: 0, shape: { kind: 'point' } }, { kind: 'none' });
    return { object: mark, at, isEntrance: true, arrivesFrom: from.name };
  });
  const ofObjects = placedObjects(scene.layers).flatMap((placed) => {
    const { object } = placed;
    const { role } = object;
    const isTarget = targets.has(object);
    if (isTarget || STANDING_ROLES.includes(role.kind)) {
      return [{ object, at: objectCentre(placed), isEntrance: isTarget || role.kind === 'spawn' }];
    }
    const isOpenRoute = role.kind === 'route' && role.expect === 'reachable';
    return isOpenRoute ? objectEnds(placed).map((at) => ({ object, at, isEntrance: false })) : [];
  });
  return [...ofObjects, ...new Map(atCoordinates.map((point) => [`${point.at.x},${point.at.y}`, point])).values()];
}

/** Such a teleport has an error of its own. The way in to its ground is most likely in the missing scene too. */
export function leadsToMissingScene({ project, scene }: NavScene, { object: { role } }: PointOfInterest): boolean {
  return role.kind === 'teleport' && role.scene !== '' && !findReferred([scene, ...project.scenes], role.scene);
}

/** Adds the objects that mean something to the game but nothing to Polku, such as imported entities. */
export function withGameObjects({ scene }: NavScene, points: readonly PointOfInterest[]): PointOfInterest[] {
  const known = new Set(points.map(({ object }) => object));
  const others = placedObjects(scene.layers)
    .filter(({ object }) => object.role.kind === 'none' && (object.name || object.className) && !known.has(object))
    .map((placed) => ({ object: placed.object, at: objectCentre(placed), isEntrance: false }));
  return [...points, ...others];
}
