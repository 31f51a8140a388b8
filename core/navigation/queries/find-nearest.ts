import FlatQueue from 'flatqueue';
import type { Region } from '../../bake/nav-mesh.ts';
import { distanceToBox } from '../../geometry/box.ts';
import { distance, nearestOnSegment } from '../../geometry/point.ts';
import { nearestSpot } from '../ground/nearest.ts';
import { isOpenSpot, regionOfSpot, type Spot, spotIn } from '../ground/spot.ts';
import { leastRateOverall } from '../search/estimate.ts';
import { cheapestRoute, pathOf, type Route } from '../search/route-search.ts';
import type { Place } from '../search/stops.ts';
import { type Move, movesWith } from '../territory/region-graph.ts';
import { regionTagsOf } from '../territory/region-tags.ts';
import type { Territory } from '../territory/territory.ts';
import type { NearestItem, Path, Point } from '../types.ts';
import type { Item } from '../world/features.ts';

export function findNearestItem(territory: Territory, from: Point, tags: readonly string[]): NearestItem | null {
  const itemsIn = regionTagsOf(territory).itemsWith(tags);
  if (!itemsIn) return null;
  const met = new Map<Place, Item>();
  const goalsIn = ({ region }: Move) =>
    itemsIn(region).map(({ item, spot }) => {
      met.set(spot, item);
      return spot;
    });
  const route = spreadTo(territory, territory.snap(from).filter(isOpenSpot), goalsIn);
  const item = route && met.get(route.stops[route.stops.length - 1].spot);
  return route && item ? { id: item.id, name: item.name, path: pathOf(territory, route, 'complete') } : null;
}

export function findNearestArea(territory: Territory, from: Point, areas: ReadonlySet<number>): Path | null {
  const starts = territory.snap(from).filter(isOpenSpot);
  const landings = [...starts, ...territory.hops.map(({ to }) => to)];
  const route = spreadTo(territory, starts, (move) => {
    if (!areas.has(move.region.area)) return [];
    return [...landings.filter((spot) => regionOfSpot(spot) === move.region), ...entriesOf(move, from, areas)];
  });
  if (!route) return null;
  // The way in was chosen as seen from the start, and the last bend may see a nearer one.
  const { spot } = route.stops[route.stops.length - 2];
  const nearer = nearestSpot(spot.field, spot, (region) => areas.has(region.area) && spot.field.isOpen(region));
  const other = nearer && territory.connects(starts, nearer) ? cheapestRoute(territory, starts, [nearer]) : null;
  return pathOf(territory, other && other.cost < route.cost ? other : route, 'complete');
}

/** On each edge by which the region is entered from other ground: its ends, and its nearest point to `from`. */
function entriesOf({ field, region }: Move, from: Point, areas: ReadonlySet<number>): Spot[] {
  const { mesh } = field;
  const entries: Spot[] = [];
  mesh.forEachEdge(region, (edge) => {
    if (field.rateAcross(edge) === Infinity || areas.has(mesh.regionOf[mesh.polygonOf[mesh.twin[edge]]].area)) return;
    const ends = [mesh.startOf(edge), mesh.endOf(edge)] as const;
    for (const { x, y } of [...ends, nearestOnSegment(from, ...ends)]) {
      entries.push(spotIn(field, mesh.polygonOf[edge], x, y));
    }
  });
  return entries;
}

/**
 * Spreads from region to region, nearest first. The first goal met sets a price, the spread goes on to every region
 * that could beat it, and one search settles between all the goals found there.
 */
function spreadTo(territory: Territory, starts: readonly Spot[], goalsIn: (move: Move) => Spot[]): Route | null {
  const rate = leastRateOverall(territory);
  const boundTo = (goal: Point) => rate * Math.min(...starts.map((start) => distance(start, goal)));
  const movesFrom = movesWith(territory.hops);
  const frontier = new FlatQueue<Move>();
  const seen = new Set<Region>();
  const visit = (move: Move) => {
    if (!move.field.isOpen(move.region) || seen.has(move.region)) return;
    seen.add(move.region);
    frontier.push(move, rate * Math.min(...starts.map((start) => distanceToBox(start, move.region.box))));
  };
  for (const start of starts) visit({ field: start.field, region: regionOfSpot(start) });

  let first: Route | null = null;
  const goals: Spot[] = [];
  while ((frontier.peekValue() ?? Infinity) < (first?.cost ?? Infinity)) {
    const move = frontier.pop();
    if (!move) break;
    for (const goal of goalsIn(move)) goals.push(goal);
    if (!first && goals.length) {
      const likeliest = goals.reduce((best, goal) => (boundTo(goal) < boundTo(best) ? goal : best));
      first = cheapestRoute(territory, starts, [likeliest]);
    }
    movesFrom(move).forEach(visit);
  }
  const price = first?.cost ?? 0;
  const rivals = goals.filter((goal) => goal !== first?.stops.at(-1)?.spot && boundTo(goal) < price);
  return (rivals.length ? cheapestRoute(territory, starts, rivals, price) : null) ?? first;
}
