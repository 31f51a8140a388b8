// Finds a way around bodies that never give way. They are not in the navmesh, so this runs A* on a grid over it.
import FlatQueue from 'flatqueue';
import { distance, nearestOnSegment, type Point } from '../../geometry/point.ts';
import { type MeshPoint, meshPointIn } from '../../navigation/ground/mesh-point.ts';
import { straightCost } from '../../navigation/ground/ray.ts';
import type { Work, WorkMeter } from '../../navigation/search/work-meter.ts';
import {
  type Body,
  type Corner,
  cornerAt,
  gapBetween,
  type MeshPosition,
  neverYieldsTo,
  withDistancesToEnd,
} from '../crowd/body.ts';
import { Slider } from '../crowd/slide.ts';
import type { Occupant } from '../scenes/sim-scene.ts';
import type { Walker } from './walker.ts';

const FINEST_LATTICE = 4;
const MOST_NODES = 12_000;
/** In a meter's units: for one point of the grid, and for each body that its moves are tested against. */
const WORK = { node: 6, blocker: 1 / 4 };
const MOVES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y }] : [])));

interface Node extends MeshPosition {
  length: number;
  before: Node | null;
}

/** The bodies on the walker's surface that will never give way to it, except its chase target. */
export function unyieldingBodies(walker: Walker): Body[] {
  return walker.simScene.walkers.filter((other) => isUnyielding(other, walker)).map(({ body }) => body);
}

export function hasUnyieldingBeside(walker: Walker): boolean {
  const { body, simScene } = walker;
  return simScene
    .unyieldingTo(body, walker.context.time)
    .some(
      (other) => isUnyielding(other, walker) && gapBetween(body, other.body) <= body.radius + other.body.radius + 1,
    );
}

function isUnyielding(other: Occupant, { body, surface, goal }: Walker): boolean {
  if (other.body === body || !neverYieldsTo(other.body, body)) return false;
  return other.surface === surface && !other.carrier && other !== goal?.chaseTarget;
}

/** Moving away from a body that is already touched is not a collision. */
function runsInto(other: Body, radius: number, from: Point, to: Point): boolean {
  const nearest = distance(other, nearestOnSegment(other, from, to));
  return nearest < other.radius + radius && nearest < distance(other, from);
}

/** The body's route with a detour in place of the blocked part. Null if there is none or the scene changes. */
export function* findDetour(
  body: Body,
  start: MeshPoint,
  blockers: readonly Body[],
  meter: WorkMeter,
): Work<Corner[] | null> {
  const { field } = start;
  const { corners, radius } = body;
  const { revision } = field.navScene;
  const rejoin = cornerBeyond(body, blockers);
  const target = corners[rejoin];
  if (blockers.some((other) => distance(other, target) < other.radius + radius)) return null;
  const isFree = (from: Point, to: Point) => !blockers.some((other) => runsInto(other, radius, from, to));
  const sees = (from: MeshPosition, to: Point) =>
    isFree(from, to) && straightCost(meshPointIn(field, from.polygon, from.x, from.y), to) < Infinity;

  const spacing = Math.max(radius, FINEST_LATTICE);
  const cellOf = ({ x, y }: Point) => `${Math.round((x - start.x) / spacing)} ${Math.round((y - start.y) / spacing)}`;
  const slider = new Slider();
  const seen = new Set<string>();
  const frontier = new FlatQueue<Node>();
  frontier.push({ x: start.x, y: start.y, polygon: start.polygons[0], length: 0, before: null }, 0);
  for (let node = frontier.pop(); node && seen.size < MOST_NODES; node = frontier.pop()) {
    if (seen.has(cellOf(node))) continue;
    seen.add(cellOf(node));
    if (sees(node, target)) {
      const way = stringPull(node, sees).map((point) => cornerAt(point, true, target.viasBehind));
      return withDistancesToEnd([...way, ...corners.slice(rejoin)]);
    }
    for (const move of MOVES) {
      // Sliding along walls lets the search enter passages that are narrower than the grid's spacing.
      const next = { ...node, before: node };
      slider.slide(field, next, node.x + move.x * spacing, node.y + move.y * spacing);
      next.length += distance(node, next);
      if (!seen.has(cellOf(next)) && isFree(node, next)) frontier.push(next, next.length + distance(next, target));
    }
    meter.count(WORK.node + WORK.blocker * blockers.length);
    if (meter.isSpent) yield;
    if (field.navScene.revision !== revision) return null;
  }
  return null;
}

/** The index of the corner where the detour rejoins the route: past the blocking bodies, but not past a link. */
function cornerBeyond(body: Body, blockers: readonly Body[]): number {
  const { corners } = body;
  const near = blockers.filter((other) => gapBetween(body, other) <= 4 * (body.radius + other.radius));
  let beyond = body.next;
  for (let i = body.next; i + 1 < corners.length && corners[i].link === undefined; i++) {
    const isBlocked = (other: Body) =>
      distance(other, nearestOnSegment(other, corners[i], corners[i + 1])) < other.radius + body.radius;
    if (near.some(isBlocked)) beyond = i + 1;
  }
  return beyond;
}

function stringPull(last: Node, sees: (from: MeshPosition, to: Point) => boolean): Node[] {
  const way = [last];
  for (let node = last.before; node; node = node.before) {
    if (!node.before || !sees(node.before, way[0])) way.unshift(node);
  }
  return way;
}
