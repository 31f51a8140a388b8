import { distance, type Point, turn } from '../geometry/point.ts';
import type { Crossing, Gate, PatchGraph } from './graph.ts';

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, i) => (i ? sum + distance(points[i - 1], point) : 0), 0);
}

/** The shortest line through the gates in turn, by the funnel algorithm. */
function funnel(start: Point, between: readonly Gate[], end: Point): Point[] {
  const gates = [{ left: start, right: start }, ...between, { left: end, right: end }];
  const line = [start];
  /** The gates whose ends bound what can be seen from the line's last point. */
  let [left, right] = [0, 0];
  for (let next = 1; next < gates.length; next++) {
    const apex = line[line.length - 1];
    const [leftmost, rightmost] = [gates[left].left, gates[right].right];
    if (turn(apex, leftmost, gates[next].right) < 0) {
      line.push(leftmost);
      next = right = left;
      gates[left] = { left: leftmost, right: leftmost };
    } else if (turn(apex, rightmost, gates[next].left) > 0) {
      line.push(rightmost);
      next = left = right;
      gates[right] = { left: rightmost, right: rightmost };
    } else {
      if (turn(apex, leftmost, gates[next].left) >= 0) left = next;
      if (turn(apex, rightmost, gates[next].right) <= 0) right = next;
    }
  }
  return [...line, end];
}

function cheapestCrossing(graph: PatchGraph, from: number, to: number): Crossing | undefined {
  let cheapest: { cost: number; crossing?: Crossing } = { cost: Infinity };
  graph.forEachMove(from, (next, cost, crossing) => {
    if (next === to && cost < cheapest.cost) cheapest = { cost, crossing };
  });
  return cheapest.crossing;
}

/**
 * Pulls a route taut within its corridor of polygons. It stays pinned at links and where the ground's cost changes,
 * so it can only get cheaper. `saving` is by how much.
 */
export function pullTaut(graph: PatchGraph, corridor: readonly number[], start: Point, goal: Point) {
  const route: Point[][] = [[start]];
  let saving = 0;
  let slack = [start];
  let gates: Gate[] = [];
  for (const [index, node] of corridor.entries()) {
    const crossing = index + 1 < corridor.length ? cheapestCrossing(graph, node, corridor[index + 1]) : undefined;
    const { from, to, gate }: Crossing = crossing ?? { from: goal, to: goal };
    slack.push(graph.placeOf(node), from);
    if (gate) {
      gates.push(gate);
      continue;
    }
    const taut = funnel(slack[0], gates, from);
    saving += (lengthOf(slack) - lengthOf(taut)) * graph.rateOf(node);
    for (const point of taut.slice(1)) route[route.length - 1].push(point);
    if (distance(from, to) > 0) route.push([to]);
    slack = [to];
    gates = [];
  }
  return { route, saving };
}
