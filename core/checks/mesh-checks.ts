import { boxCentre, growBox } from '../geometry/box.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectEnds } from '../scene/placement.ts';
import type { Island } from './islands.ts';
import { liesOutside } from './main-ground.ts';
import { type PointOfInterest, withGameObjects } from './points-of-interest.ts';
import { type Finding, warning } from './problem.ts';
import type { ReachMap } from './reach-map.ts';

/** How many pockets get a warning of their own. The rest share one. */
const MOST_LISTED = { holding: 10, empty: 3 };
/** In tiles of mesh. An empty pocket smaller than this is a nook behind the scenery. */
const LEAST_LISTED_AREA = 4;

export function checkEmptyMeshes(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  const centre = boxCentre(scene.bounds);
  const empty = reachMaps.filter(({ islands }) => !islands.length);
  if (empty.length > 1 && empty.length === reachMaps.length) {
    return [warning(centre, 'No agent type has anywhere to stand.')];
  }
  return empty.map(({ agent }) => warning(centre, `The agent type "${agent.name}" has nowhere to stand.`));
}

/** Ground that nothing leads into. Only the smallest body on each set of surfaces counts: others are meant to be kept out. */
export function checkPockets(scene: LiveScene, reachMaps: readonly ReachMap[]): Finding[] {
  return reachMaps.flatMap((reachMap) =>
    reachMap.slimmest ? [] : warnOfPockets(scene, reachMap, pocketsOf(scene, reachMap)),
  );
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
      // An item in it has an error of its own.
      if (meant.has(pocket.id) || pocket.points.some(({ object }) => object.role.kind === 'item')) return false;
      return pocket.points.length > 0 || !liesOutside(pocket, main);
    });
}

/** With these, the designer says that the ground there is meant to be sealed. */
function closedRouteEnds({ navScene }: LiveScene) {
  return placedObjects(navScene.scene.layers)
    .filter(({ object: { role } }) => role.kind === 'route' && role.expect === 'unreachable')
    .flatMap(objectEnds);
}

function warnOfPockets(
  { tileWidth, tileHeight, navScene }: LiveScene,
  { agent }: ReachMap,
  pockets: Pocket[],
): Finding[] {
  const surfaces = navScene.project.surfaces.flatMap(({ id, name }) => (agent.surfaces.includes(id) ? name : []));
  const ground = surfaces.join(' and ');
  const isRoomy = ({ area }: Pocket) => area >= LEAST_LISTED_AREA * tileWidth * tileHeight;
  const listed = [
    ...pockets.filter(({ points }) => points.length).slice(0, MOST_LISTED.holding),
    ...pockets.filter((pocket) => !pocket.points.length && isRoomy(pocket)).slice(0, MOST_LISTED.empty),
  ];
  const rest = pockets.filter((pocket) => !listed.includes(pocket));

  return [...listed, ...rest.slice(0, 1)].map(({ inside, box, points }, rank) => {
    const { left, top, right, bottom } = growBox(box, agent.radius);
    const tiles = [(right - left) / tileWidth, (bottom - top) / tileHeight].map((side) => Math.round(side) || 1);
    const size = `(${tiles.join(' x ')} tiles)`;
    if (rank === listed.length && rest.length > 1) {
      const count = `${rest.length} ${listed.length ? 'more' : 'tiny'} pockets of ${ground}`;
      return warning(inside, `${count} are sealed. This is the largest of them ${size}.`);
    }
    const sealed = `This pocket of ${ground} ${size} is sealed`;
    return warning(inside, points.length ? `${sealed}, but holds ${contentsOf(points)}.` : `${sealed} and empty.`);
  });
}

function contentsOf(points: readonly PointOfInterest[]): string {
  const [{ name, className, role }, ...others] = new Set(points.map(({ object }) => object));
  const first = name || className ? `"${name || className}"` : `a ${role.kind}`;
  return others.length ? `${first} and ${others.length} more` : first;
}
