import type { RouteIndexData } from '../../bake/mesh-data.ts';
import { signedArea } from '../../geometry/outline.ts';
import { tangentCones } from '../graph/edge-finder.ts';
import type { Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';
import { type Cone, Sweep } from '../ground/sweep.ts';
import { packSpan, pseudoAngleOf } from './pseudo-angle.ts';

/**
 * The fraction of the ground that gets lists. The rest is thin polygons along walls, which would need most of the
 * entries although few routes end in them.
 */
const FRACTION_OF_GROUND_LISTED = 0.98;

/**
 * For each polygon: the exits of the corners that are visible from it, each with the range of directions in which the
 * corner sees the polygon. The pack's schema calls these entries sightings.
 */
export function listSightings(field: CostField, nodes: Nodes, maxEntries: number) {
  const polygons: number[] = [];
  const pairs: number[] = [];
  const sweep = new Sweep();
  const look = { exit: 0, limit: { lowX: 0.5, lowY: 0.5, highX: 0.5, highY: 0.5 } };
  const visitor = {
    visitVertex: () => undefined,
    visitBoundary: () => undefined,
    visitPolygon(polygon: number, cone: Cone | null) {
      const { lowX, lowY, highX, highY } = cone ?? look.limit;
      polygons.push(polygon);
      pairs.push(look.exit ^ 1, packSpan(pseudoAngleOf(lowX, lowY), pseudoAngleOf(highX, highY)));
    },
  };
  for (let corner = 0; maxEntries && corner < nodes.count; corner++) {
    const meshPoint = nodes.meshPointOf(corner);
    tangentCones(nodes.wedgeOf(corner)).forEach((limit, side) => {
      Object.assign(look, { exit: 2 * corner + side, limit });
      sweep.run(meshPoint, field.minRate, visitor, [limit]);
    });
  }
  return byPolygon(field, polygons, pairs, maxEntries);
}

function byPolygon(
  field: CostField,
  polygons: readonly number[],
  pairs: readonly number[],
  maxEntries: number,
): Pick<RouteIndexData, 'polygonSightingStart' | 'sightings'> {
  const counts = new Uint32Array(field.mesh.regionOf.length);
  for (const polygon of polygons) counts[polygon]++;
  dropLeastUseful(field, counts, maxEntries);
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

/** Keeps the polygons with the most area for each entry, and sets the counts of the others to zero. */
function dropLeastUseful({ mesh }: CostField, counts: Uint32Array, maxEntries: number): void {
  const areas = Array.from(counts, (_, polygon) => signedArea(mesh.pointsOf(polygon)));
  const order = [...areas.keys()].sort((a, b) => areas[b] * (counts[a] + 1) - areas[a] * (counts[b] + 1));
  let groundLeft = FRACTION_OF_GROUND_LISTED * areas.reduce((sum, area) => sum + area, 0);
  let room = maxEntries;
  for (const polygon of order) {
    if (groundLeft <= 0 || counts[polygon] > room) counts[polygon] = 0;
    room -= counts[polygon];
    groundLeft -= areas[polygon];
  }
}
