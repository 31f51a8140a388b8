import { distance, type Point, turn } from '../geometry/point.ts';
import type { PatchGraph, Portal, Transition } from './graph.ts';

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, i) => (i ? sum + distance(points[i - 1], point) : 0), 0);
}

/** The shortest line through the portals in order, by the funnel algorithm. */
function funnel(start: Point, between: readonly Portal[], end: Point): Point[] {
  const portals = [{ left: start, right: start }, ...between, { left: end, right: end }];
  const line = [start];
  /** The portals whose ends bound what can be seen from the line's last point. */
  let [left, right] = [0, 0];
  for (let next = 1; next < portals.length; next++) {
    const apex = line[line.length - 1];
    const [leftmost, rightmost] = [portals[left].left, portals[right].right];
    if (turn(apex, leftmost, portals[next].right) < 0) {
      line.push(leftmost);
      next = right = left;
      portals[left] = { left: leftmost, right: leftmost };
    } else if (turn(apex, rightmost, portals[next].left) > 0) {
      line.push(rightmost);
      next = left = right;
      portals[right] = { left: rightmost, right: rightmost };
    } else {
      if (turn(apex, leftmost, portals[next].left) >= 0) left = next;
      if (turn(apex, rightmost, portals[next].right) <= 0) right = next;
    }
  }
  return [...line, end];
}

function cheapestTransition(graph: PatchGraph, from: number, to: number): Transition | undefined {
  let cheapest: { cost: number; transition?: Transition } = { cost: Infinity };
  graph.forEachMove(from, (next, cost, transition) => {
    if (next === to && cost < cheapest.cost) cheapest = { cost, transition };
  });
  return cheapest.transition;
}

/**
 * String pulling: shortens a route within its corridor of polygons. The route stays fixed at links and where the cost
 * of the ground changes, so it can only get cheaper. `saving` is the cost saved.
 */
export function pullString(graph: PatchGraph, corridor: readonly number[], start: Point, goal: Point) {
  const route: Point[][] = [[start]];
  let saving = 0;
  let slack = [start];
  let portals: Portal[] = [];
  for (const [index, node] of corridor.entries()) {
    const transition = index + 1 < corridor.length ? cheapestTransition(graph, node, corridor[index + 1]) : undefined;
    const { from, to, portal }: Transition = transition ?? { from: goal, to: goal };
    slack.push(graph.positionOf(node), from);
    if (portal) {
      portals.push(portal);
      continue;
    }
    const taut = funnel(slack[0], portals, from);
    saving += (lengthOf(slack) - lengthOf(taut)) * graph.rateOf(node);
    for (const point of taut.slice(1)) route[route.length - 1].push(point);
    if (distance(from, to) > 0) route.push([to]);
    slack = [to];
    portals = [];
  }
  return { route, saving };
}
