// The routes that a level's bodies are likely to walk.

import { measureIslands } from '../../checks/islands.ts';
import { edgeEntrances, joinedEdgesOf } from '../../checks/joined-edges.ts';
import { pointsOfInterest } from '../../checks/points-of-interest.ts';
import { signedArea } from '../../geometry/outline.ts';
import { meanOf } from '../../geometry/point.ts';
import { findPath, isReachable } from '../../navigation/find-path.ts';
import { isOpenMeshPoint } from '../../navigation/ground/mesh-point.ts';
import type { PathPoint, Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import { seededRandom } from '../../random.ts';
import type { Sliced } from '../../sliced.ts';

/** With more pairs of places than this, a sample of them is routed. A share is then good to about 5 points. */
export const MOST_ROUTES = 400;
const SCATTERED_PLACES = 40;
const PLACE_ROLES = ['spawn', 'item', 'teleport'];

export interface SampledRoutes {
  routes: PathPoint[][];
  /** How many places they run between. */
  places: number;
  /** The scene has too few places, so points spread over its ground stand in. */
  isScattered: boolean;
}

/** Spawns, items, teleports, and where bodies come in from other scenes. */
function placesIn(space: WalkableSpace, agent: string): Point[] {
  const objects = pointsOfInterest(space.navScene).filter(
    ({ object, isEntrance }) => isEntrance || PLACE_ROLES.includes(object.role.kind),
  );
  const points = [...objects.map(({ at }) => at), ...edgeEntrances(joinedEdgesOf(space.navScene), space, agent)];
  return points.filter((point) => space.snap(point).some(isOpenMeshPoint));
}

/** Points of the largest island, spread evenly by area. */
function scatteredPlaces(space: WalkableSpace): Point[] {
  const [largest] = measureIslands(space);
  const places: Point[] = [];
  let area = 0;
  for (const field of largest ? space.fields : []) {
    for (const region of field.mesh.regions().filter((each) => space.islands.ofRegion(field, each) === largest.id)) {
      for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
        const corners = field.mesh.pointsOf(polygon);
        area += signedArea(corners);
        for (let turn = 0; (places.length + 0.5) * largest.area < area * SCATTERED_PLACES; turn++) {
          places.push(space.pointOf({ ...meanOf([meanOf(corners), corners[turn % corners.length]]), field }));
        }
      }
    }
  }
  return places;
}

function pairsOf(places: readonly Point[]): [Point, Point][] {
  const { length } = places;
  if (length * (length - 1) <= MOST_ROUTES) {
    return places.flatMap((from) => places.flatMap((to): [Point, Point][] => (from === to ? [] : [[from, to]])));
  }
  const random = seededRandom(length);
  return Array.from({ length: MOST_ROUTES }, (_, index) => {
    const from = Math.floor((index * length) / MOST_ROUTES);
    return [places[from], places[(from + 1 + Math.floor(random() * (length - 1))) % length]];
  });
}

/** `space` is that of the agent type. */
export function* sampleRoutes(space: WalkableSpace, agent: string): Sliced<SampledRoutes> {
  const joined = (places: Point[]) => pairsOf(places).filter(([from, to]) => isReachable(space, from, to));
  let places = placesIn(space, agent);
  const isScattered = !joined(places).length;
  if (isScattered) places = scatteredPlaces(space);
  const pairs = joined(places);
  const routes: PathPoint[][] = [];
  for (const [from, to] of pairs) {
    routes.push(findPath(space, from, to).points);
    yield routes.length / pairs.length;
  }
  return { routes, places: places.length, isScattered };
}
