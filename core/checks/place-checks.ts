import { boxAbout, distanceToBox } from '../geometry/box.ts';
import { distanceToOutline } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { flies } from '../scene/agent-types.ts';
import { refersTo } from '../scene/references/reference.ts';
import { type Place, placesOf } from './places.ts';
import { error, type Finding, subject } from './problem.ts';
import type { Survey } from './survey.ts';

const CHECKED_ROLES = ['spawn', 'item', 'teleport'];

/** Spawns, items and teleports that are inside a solid or cut off. */
export function checkPlaces(scene: LiveScene, surveys: readonly Survey[]): Finding[] {
  const places = placesOf(scene.navScene).filter(({ object }) => CHECKED_ROLES.includes(object.role.kind));
  const tests = new Map(surveys.map((survey) => [survey, connectionTest(survey, places)]));

  return places.flatMap((place) => {
    const { object, at } = place;
    const { role } = object;
    const name = subject(object, role.kind);
    const users =
      role.kind === 'spawn' && role.agent ? surveys.filter(({ agent }) => refersTo(role.agent, agent)) : surveys;
    // A missing agent type is reported with the other dead references.
    if (role.kind === 'spawn' && role.agent && !users.length) return [];
    if (distanceToBox(at, scene.bounds) > 0) return [error(at, `${name} lies outside the scene.`)];
    const ignoresSolids =
      role.kind === 'spawn' && users.every(({ agent }) => flies(agent, scene.navScene.project.surfaces));
    if (!ignoresSolids && isInSolid(scene, at)) return [error(at, `${name} is inside a solid.`)];
    const standing = users.filter((survey) => survey.islandsAt(at).length);
    const who = users.length === 1 ? users[0].agent.name : 'any agent type';
    if (!standing.length) return [error(at, `${name} has no ground near it for ${who}.`)];
    if (standing.some((survey) => tests.get(survey)?.(place))) return [];
    return [error(at, `${name} is cut off from the rest of the scene for ${who}, even with every door open.`)];
  });
}

/** The other objects that teleports lead to, where nobody can land. */
export function checkArrivals(scene: LiveScene, surveys: readonly Survey[]): Finding[] {
  return placesOf(scene.navScene)
    .filter(({ object, isEntrance }) => isEntrance && ![...CHECKED_ROLES, 'waypoint'].includes(object.role.kind))
    .filter(({ at }) => !surveys.some((survey) => survey.islandsAt(at).length))
    .map(({ object, at }) =>
      error(
        at,
        `A teleport leads to ${object.name ? `"${object.name}"` : 'this object'}, which has no ground near it.`,
      ),
    );
}

/** One that only touches a solid's side is not inside it. */
function isInSolid({ navScene }: LiveScene, { x, y }: Point): boolean {
  const hair = 1 / 64;
  const solids = navScene.sources.solidsIn(boxAbout({ x, y }, 1));
  return [-hair, hair].every((dx) =>
    [-hair, hair].every((dy) => solids.some((solid) => distanceToOutline(solid, { x: x + dx, y: y + dy }) === 0)),
  );
}

/**
 * An item must be reachable from the main ground or an entrance, and a spawn must lead to the main ground or a teleport.
 * A teleport must be joined to the main ground or to some other place, so that a vault may have just its own.
 */
function connectionTest(survey: Survey, places: readonly Place[]) {
  const islands = new Map(places.map((place) => [place, survey.islandsAt(place.at)]));
  const islandsOf = (some: readonly Place[]) =>
    new Set([...survey.mainGround, ...some.flatMap((place) => islands.get(place) ?? [])]);
  const { origins } = survey;
  const exits = islandsOf(places.filter(({ object }) => object.role.kind === 'teleport'));
  return (place: Place) => {
    const own = islands.get(place) ?? [];
    if (place.object.role.kind === 'item') return survey.leads(origins, own);
    if (place.object.role.kind === 'spawn') return survey.leads(own, exits);
    const others = islandsOf(places.filter((other) => other !== place));
    return survey.leads(own, others) || survey.leads(others, own);
  };
}
