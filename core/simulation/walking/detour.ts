// Finds a way around bodies that never give way. They are not in the navmesh, so this runs A* on a grid over it.
import FlatQueue from 'flatqueue';
import { distance, nearestOnSegment, type Point } from '../../geometry/point.ts';
import { type MeshPoint, meshPointIn } from '../../navigation/ground/mesh-point.ts';
import { straightCost } from '../../navigation/ground/ray.ts';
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
import type { Walker } from './walker.ts';

const FINEST_LATTICE = 4;
const MOST_NODES = 12_000;
/** A node here costs about as much as four nodes of a route search. */
const NODES_A_SLICE = 8;
const MOVES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y }] : [])));

interface Node extends MeshPosition {
  length: number;
  before: Node | null;
}

/** The bodies on the walker's surface that will never give way to it, except its chase target. */
export function unyieldingBodies({ body, simScene, surface, goal }: Walker): Body[] {
  return simScene.walkers
    .filter((other) => other.surface === surface && !other.carrier && other !== goal?.chaseTarget)
    .flatMap((other) => (other.body !== body && neverYieldsTo(other.body, body) ? [other.body] : []));
}

export function isBeside(body: Body, other: Body): boolean {
  return gapBetween(body, other) <= body.radius + other.radius + 1;
}

/** Moving away from a body that is already touched is not a collision. */
function runsInto(other: Body, radius: number, from: Point, to: Point): boolean {
  const nearest = distance(other, nearestOnSegment(other, from, to));
  return nearest < other.radius + radius && nearest < distance(other, from);
}

/** The body's route with a detour in place of the blocked part. Null if there is none or the scene changes. */
export function* findDetour(body: Body, start: MeshPoint, blockers: readonly Body[]): Generator<void, Corner[] | null> {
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
    if (seen.size % NODES_A_SLICE === 0) yield;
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
