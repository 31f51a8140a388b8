import { boxCentre, growBox } from '../geometry/box.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { flies } from '../scene/agent-types.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectEnds } from '../scene/placement.ts';
import type { AgentType } from '../scene/project.ts';
import type { Island } from './islands.ts';
import { liesOutside } from './main-ground.ts';
import { leadsToMissingScene, type PointOfInterest, withGameObjects } from './points-of-interest.ts';
import { type Finding, finding } from './problem.ts';
import type { ReachMap } from './reach-map.ts';

/** In tiles. An empty pocket that is smaller is a nook behind the scenery. */
const LEAST_AREA = 4;
/** In tiles from the scene's edge. Sealed ground that reaches no further in is the margin behind a wall or a hedge. */
const MARGIN = 3;

/** Whether the scene is made of this body's ground. A boat's is not, in a scene of land: it may have ponds, or none. */
function isAtHome({ navScene: { project, scene } }: LiveScene, { agent }: ReachMap): boolean {
  return project.surfaces.some(({ id, areas }) => agent.surfaces.includes(id) && areas.includes(scene.defaultArea));
}

export function checkEmptyMeshes(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  const centre = boxCentre(scene.bounds);
  const empty = reachMaps.filter(({ islands }) => !islands.length);
  if (empty.length > 1 && empty.length === reachMaps.length) {
    return [finding('nowhere-to-stand', {}, centre, 'No agent type has anywhere to stand.')];
  }
  return empty
    .filter((reachMap) => isAtHome(scene, reachMap))
    .map(({ agent: { id, name } }) => {
      const message = `The agent type "${name}" has nowhere to stand.`;
      return finding('nowhere-to-stand', { element: { kind: 'agentType', id } }, centre, message);
    });
}

/** Ground that nothing leads into. Only the smallest body on each set of surfaces counts: others are meant to be kept out. */
export function checkPockets(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  return reachMaps
    .filter((reachMap) => !reachMap.slimmest && isAtHome(scene, reachMap))
    .flatMap((reachMap) => {
      // An island is not sealed if a swimmer gets there. If the swimmer does not, that gives the one warning.
      const wider = reachMaps.filter(({ agent }) => hasMoreGround(scene, agent, reachMap.agent));
      return pocketsOf(scene, reachMap)
        .filter(({ inside }) => !wider.some((other) => other.islandsAt(inside).length))
        .map((pocket) => warningOf(scene, reachMap, pocket));
    });
}

/** Whether the agent type walks all the other's area types and more. One that flies gets everywhere, and so tells nothing. */
function hasMoreGround({ navScene }: LiveScene, agent: AgentType, other: AgentType): boolean {
  const { surfaces } = navScene.project;
  const [own, others] = [agent, other].map(
    (each) => new Set(surfaces.flatMap(({ id, areas }) => (each.surfaces.includes(id) ? areas : []))),
  );
  return own.size > others.size && [...others].every((area) => own.has(area)) && !flies(agent, surfaces);
}

/** Whether the checks of its objects already report it. */
function hasOwnError({ navScene }: LiveScene, { points }: Pocket): boolean {
  const teleports = points.filter(({ object }) => object.role.kind === 'teleport');
  if (teleports.length === 1 || teleports.some((point) => leadsToMissingScene(navScene, point))) return true;
  return points.some(({ object }) => object.role.kind === 'item');
}

interface Pocket extends Island {
  points: readonly PointOfInterest[];
}

/** Largest first. */
function pocketsOf(scene: LiveScene, reachMap: ReachMap): Pocket[] {
  const { main, origins } = reachMap;
  const sealed = reachMap.islands.filter(({ id }) => !reachMap.leads(origins, [id]));
  if (!main || !sealed.length) return [];
  const byIsland = reachMap.byIsland(withGameObjects(scene.navScene, reachMap.points));
  const meant = new Set(closedRouteEnds(scene).flatMap((end) => reachMap.islandsAt(end)));
  return sealed
    .map((island) => ({ ...island, points: byIsland.get(island.id) ?? [] }))
    .filter((pocket) => {
      if (meant.has(pocket.id) || hasOwnError(scene, pocket)) return false;
      // Games park their scripts, such as music and weather, in the margin.
      if (isMargin(scene, pocket)) return pocket.points.some(({ object }) => object.role.kind !== 'none');
      const isRoomy = pocket.area >= LEAST_AREA * scene.tileWidth * scene.tileHeight;
      return pocket.points.length > 0 || (isRoomy && !liesOutside(pocket, main));
    });
}

/** With these, the designer says that the ground there is meant to be sealed. */
function closedRouteEnds({ navScene }: LiveScene) {
  return placedObjects(navScene.scene.layers)
    .filter(({ object: { role } }) => role.kind === 'route' && role.expect === 'unreachable')
    .flatMap(objectEnds);
}

/** Whether the pocket is only what is left over between the level's walls and the scene's edge. */
function isMargin({ bounds, tileWidth, tileHeight }: LiveScene, { box, edgeShare }: Pocket): boolean {
  const across = Math.min(box.right - bounds.left, bounds.right - box.left) / tileWidth;
  const down = Math.min(box.bottom - bounds.top, bounds.bottom - box.top) / tileHeight;
  return edgeShare > 0 && Math.min(across, down) <= MARGIN;
}

function warningOf({ tileWidth, tileHeight, navScene }: LiveScene, { agent }: ReachMap, pocket: Pocket): Finding {
  const surfaces = navScene.project.surfaces.filter(({ id }) => agent.surfaces.includes(id));
  const { left, top, right, bottom } = growBox(pocket.box, agent.radius);
  const box = { left: Math.round(left), top: Math.round(top), right: Math.round(right), bottom: Math.round(bottom) };
  const identity = { element: { kind: 'surface', id: surfaces[0].id }, box } as const;
  const tiles = [(right - left) / tileWidth, (bottom - top) / tileHeight].map((side) => Math.round(side) || 1);
  const sealed = `This pocket of ${surfaces.map(({ name }) => name).join(' and ')} (${tiles.join(' x ')} tiles) is sealed`;
  return pocket.points.length
    ? finding('sealed-objects', identity, pocket.inside, `${sealed}, but holds ${contentsOf(pocket.points)}.`)
    : finding('empty-pocket', identity, pocket.inside, `${sealed} and empty.`);
}

function contentsOf(points: readonly PointOfInterest[]): string {
  const [{ name, className, role }, ...others] = new Set(points.map(({ object }) => object));
  const first = name || className ? `"${name || className}"` : `a ${role.kind}`;
  return others.length ? `${first} and ${others.length} more` : first;
}
