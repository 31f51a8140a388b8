import FlatQueue from 'flatqueue';
import type { Region } from '../../bake/nav-mesh.ts';
import { distanceToBox } from '../../geometry/box.ts';
import { distance, nearestOnSegment } from '../../geometry/point.ts';
import { isOpenMeshPoint, type MeshPoint, meshPointIn, regionOfMeshPoint } from '../ground/mesh-point.ts';
import { nearestMeshPoint } from '../ground/nearest.ts';
import type { Item } from '../nav-scene/features.ts';
import { pathOf } from '../search/path-of.ts';
import type { MeshPosition, Route } from '../search/route-point.ts';
import { RouteSearch } from '../search/route-search.ts';
import type { Work, WorkMeter } from '../search/work-meter.ts';
import type { NearestItem, Path, Point } from '../types.ts';
import { type Move, movesWith } from '../walkable-space/region-graph.ts';
import { regionTagsOf } from '../walkable-space/region-tags.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** In a meter's units: to look through one region, and at each goal in it. */
const WORK = { region: 2, goal: 1 };

export function* findNearestItem(
  space: WalkableSpace,
  from: Point,
  tags: readonly string[],
  meter: WorkMeter | null = null,
): Work<NearestItem | null> {
  const itemsIn = regionTagsOf(space).itemsWith(tags);
  if (!itemsIn) return null;
  const itemAt = new Map<MeshPosition, Item>();
  const goalsIn = ({ region }: Move) =>
    itemsIn(region).map(({ item, meshPoint }) => {
      itemAt.set(meshPoint, item);
      return meshPoint;
    });
  const route = yield* routeToNearest(space, space.snap(from).filter(isOpenMeshPoint), meter, goalsIn);
  const item = route && itemAt.get(route.routePoints[route.routePoints.length - 1].meshPoint);
  return route && item ? { id: item.id, name: item.name, path: pathOf(space, route, 'complete') } : null;
}

export function* findNearestArea(
  space: WalkableSpace,
  from: Point,
  areas: ReadonlySet<number>,
  meter: WorkMeter | null = null,
): Work<Path | null> {
  const starts = space.snap(from).filter(isOpenMeshPoint);
  const landings = [...starts, ...space.links.map(({ to }) => to)];
  const route = yield* routeToNearest(space, starts, meter, (move) => {
    if (!areas.has(move.region.area)) return [];
    return [
      ...landings.filter((meshPoint) => regionOfMeshPoint(meshPoint) === move.region),
      ...entriesOf(move, from, areas),
    ];
  });
  if (!route) return null;
  // The entry point was chosen by its distance from the start. From the route's last bend, another may be nearer.
  const { meshPoint } = route.routePoints[route.routePoints.length - 2];
  const nearer = nearestMeshPoint(
    meshPoint.field,
    meshPoint,
    (region) => areas.has(region.area) && meshPoint.field.isOpen(region),
  );
  const other = nearer && space.connects(starts, nearer) ? yield* searchRoute(space, starts, [nearer], meter) : null;
  return pathOf(space, other && other.cost < route.cost ? other : route, 'complete');
}

/**
 * Candidate goals on each edge that leads into the region from other areas: both ends, and the point nearest `from`.
 */
function entriesOf({ field, region }: Move, from: Point, areas: ReadonlySet<number>): MeshPoint[] {
  const { mesh } = field;
  const entries: MeshPoint[] = [];
  mesh.forEachEdge(region, (edge) => {
    if (field.rateAcross(edge) === Infinity || areas.has(mesh.regionOf[mesh.polygonOf[mesh.twin[edge]]].area)) return;
    const ends = [mesh.startOf(edge), mesh.endOf(edge)] as const;
    for (const { x, y } of [...ends, nearestOnSegment(from, ...ends)]) {
      entries.push(meshPointIn(field, mesh.polygonOf[edge], x, y));
    }
  });
  return entries;
}

/**
 * Visits regions, nearest first. The route to the first goal found gives an upper bound on the cost. The visit
 * continues through every region that could hold a cheaper goal, and one more search then picks the best.
 */
function* routeToNearest(
  space: WalkableSpace,
  starts: readonly MeshPoint[],
  meter: WorkMeter | null,
  goalsIn: (move: Move) => MeshPoint[],
): Work<Route | null> {
  const rate = space.minRateByAnyMeans;
  const boundTo = (goal: Point) => rate * Math.min(...starts.map((start) => distance(start, goal)));
  const movesFrom = movesWith(space.links);
  const frontier = new FlatQueue<Move>();
  const seen = new Set<Region>();
  const visit = (move: Move) => {
    if (!move.field.isOpen(move.region) || seen.has(move.region)) return;
    seen.add(move.region);
    frontier.push(move, rate * Math.min(...starts.map((start) => distanceToBox(start, move.region.box))));
  };
  for (const start of starts) visit({ field: start.field, region: regionOfMeshPoint(start) });

  let first: Route | null = null;
  const goals: MeshPoint[] = [];
  while ((frontier.peekValue() ?? Infinity) < (first?.cost ?? Infinity)) {
    const move = frontier.pop();
    if (!move) break;
    const found = goalsIn(move);
    for (const goal of found) goals.push(goal);
    meter?.count(WORK.region + WORK.goal * found.length);
    if (meter?.isSpent) yield;
    if (!first && goals.length) {
      const nearest = goals.reduce((best, goal) => (boundTo(goal) < boundTo(best) ? goal : best));
      first = yield* searchRoute(space, starts, [nearest], meter);
    }
    movesFrom(move).forEach(visit);
  }
  const costLimit = first?.cost ?? 0;
  const candidates = goals.filter((goal) => goal !== first?.routePoints.at(-1)?.meshPoint && boundTo(goal) < costLimit);
  return (candidates.length ? yield* searchRoute(space, starts, candidates, meter, costLimit) : null) ?? first;
}

function* searchRoute(
  space: WalkableSpace,
  starts: readonly MeshPoint[],
  goals: readonly MeshPoint[],
  meter: WorkMeter | null,
  costLimit?: number,
): Work<Route | null> {
  const search = new RouteSearch(space, starts, goals, meter, costLimit);
  while (!search.advance(meter?.limit)) yield;
  return search.route;
}
