import type { RouteIndexData } from '../../bake/mesh-data.ts';
import { signedArea } from '../../geometry/outline.ts';
import { tangentCones } from '../graph/lookout.ts';
import type { Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';
import { type Cone, Sweep } from '../ground/sweep.ts';
import { bearingOf, packSpan } from './bearing.ts';

/** Slivers along the walls would hold most of the sightings and few of the routes' ends, so they get no list. */
const SHARE_OF_GROUND_LISTED = 0.98;
/** How many times the sightings to be kept may be gathered, before all are given up. */
const SURPLUS = 8;

/** For each polygon, the corners that a route from it may first bend round, and from where in it they are seen. */
export function listSightings(field: CostField, nodes: Nodes, most: number) {
  const polygons: number[] = [];
  const pairs: number[] = [];
  const sweep = new Sweep();
  const look = { exit: 0, limit: { lowX: 0.5, lowY: 0.5, highX: 0.5, highY: 0.5 } };
  const onlooker = {
    seeVertex: () => undefined,
    seeBoundary: () => undefined,
    seePolygon(polygon: number, cone: Cone | null) {
      const { lowX, lowY, highX, highY } = cone ?? look.limit;
      polygons.push(polygon);
      pairs.push(look.exit ^ 1, packSpan(bearingOf(lowX, lowY), bearingOf(highX, highY)));
    },
  };
  for (let corner = 0; corner < nodes.count; corner++) {
    if (polygons.length > SURPLUS * most) return byPolygon(field, [], [], most);
    const meshPoint = nodes.meshPointOf(corner);
    tangentCones(nodes.wedgeOf(corner)).forEach((limit, side) => {
      Object.assign(look, { exit: 2 * corner + side, limit });
      sweep.run(meshPoint, field.leastRate, onlooker, [limit]);
    });
  }
  return byPolygon(field, polygons, pairs, most);
}

function byPolygon(
  field: CostField,
  polygons: readonly number[],
  pairs: readonly number[],
  most: number,
): Pick<RouteIndexData, 'polygonSightingStart' | 'sightings'> {
  const counts = new Uint32Array(field.mesh.regionOf.length);
  for (const polygon of polygons) counts[polygon]++;
  dropLeastUseful(field, counts, most);
  const polygonSightingStart = new Uint32Array(counts.length + 1);
  counts.forEach((count, polygon) => {
    polygonSightingStart[polygon + 1] = polygonSightingStart[polygon] + count;
  });
  const sightings = new Uint32Array(2 * polygonSightingStart[counts.length]);
  const free = polygonSightingStart.slice();
  polygons.forEach((polygon, i) => {
    if (!counts[polygon]) return;
    const slot = free[polygon]++;
    sightings[2 * slot] = pairs[2 * i];
    sightings[2 * slot + 1] = pairs[2 * i + 1];
  });
  return { polygonSightingStart, sightings };
}

/** Keeps the polygons that give the most ground for their sightings, and sets the others' counts to zero. */
function dropLeastUseful({ mesh }: CostField, counts: Uint32Array, most: number): void {
  const areas = Array.from(counts, (_, polygon) => signedArea(mesh.pointsOf(polygon)));
  const order = [...areas.keys()].sort((a, b) => areas[b] * (counts[a] + 1) - areas[a] * (counts[b] + 1));
  let groundLeft = SHARE_OF_GROUND_LISTED * areas.reduce((sum, area) => sum + area, 0);
  let room = most;
  for (const polygon of order) {
    if (groundLeft <= 0 || counts[polygon] > room) counts[polygon] = 0;
    room -= counts[polygon];
    groundLeft -= areas[polygon];
  }
}
