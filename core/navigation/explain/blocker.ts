import FlatQueue from 'flatqueue';
import type { Region } from '../../bake/nav-mesh.ts';
import { boxCentre } from '../../geometry/box.ts';
import { distance, nearestOnSegment, type Point } from '../../geometry/point.ts';
import { type MeshPoint, regionOfMeshPoint } from '../ground/mesh-point.ts';
import { whyBlocked } from '../walkable-space/directed-links.ts';
import { type Move, movesWith } from '../walkable-space/region-graph.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** A move that the query filter forbids, and its position. */
export interface Blocker extends Move {
  at: Point;
}

interface Step extends Move {
  before: Step | null;
  weight: number;
}

/** Larger than any distance, so the route with the fewest blockers wins and length only breaks ties. */
const BLOCKER_WEIGHT = 1e9;

function isBlocked({ field, region, link }: Move, before: Move | null): boolean {
  if (link && whyBlocked(link)) return true;
  if (field.isOpen(region)) return false;
  // One door or area may span several regions, and counts once.
  if (!before || before.field.isOpen(before.region)) return true;
  const door = field.shutDoorOf(region);
  return door !== field.shutDoorOf(before.region) || (!door && region.area !== before.region.area);
}

/**
 * The first blocking door, area or link on the route through the regions that has the fewest. Null if there is no
 * route.
 */
export function firstBlocker(space: WalkableSpace, starts: readonly MeshPoint[], goals: readonly MeshPoint[]) {
  const movesFrom = movesWith(space.allLinks);
  const wanted = new Set(goals.map(regionOfMeshPoint));
  const settled = new Set<Region>();
  const frontier = new FlatQueue<Step>();
  const add = (move: Move, before: Step | null) => {
    const length = before ? before.weight + distance(boxCentre(before.region.box), boxCentre(move.region.box)) : 0;
    const weight = length + (isBlocked(move, before) ? BLOCKER_WEIGHT : 0);
    if (!settled.has(move.region)) frontier.push({ ...move, before, weight }, weight);
  };
  for (const start of starts) add({ field: start.field, region: regionOfMeshPoint(start) }, null);
  for (let step = frontier.pop(); step; step = frontier.pop()) {
    if (settled.has(step.region)) continue;
    if (wanted.has(step.region)) return earliestOf(step, starts[0]);
    settled.add(step.region);
    for (const move of movesFrom(step)) add(move, step);
  }
  return null;
}

function earliestOf(last: Step, start: Point): Blocker | null {
  let earliest: Step | null = null;
  for (let step: Step | null = last; step; step = step.before) if (isBlocked(step, step.before)) earliest = step;
  if (!earliest) return null;
  const { link, before } = earliest;
  return { ...earliest, at: link?.from ?? (before ? entryPoint(earliest, before.region, start) : start) };
}

function entryPoint({ field: { mesh }, region }: Move, from: Region, start: Point): Point {
  const entries: Point[] = [];
  mesh.forEachEdge(region, (edge) => {
    if (mesh.regionOf[mesh.polygonOf[mesh.twin[edge]]] !== from) return;
    entries.push(nearestOnSegment(start, mesh.startOf(edge), mesh.endOf(edge)));
  });
  return entries.sort((a, b) => distance(a, start) - distance(b, start))[0] ?? boxCentre(region.box);
}
