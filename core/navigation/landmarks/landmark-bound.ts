import type { LandmarkData } from '../../bake/mesh-data.ts';
import { magnitude } from '../../geometry/point.ts';
import type { View } from '../graph/lookout.ts';
import type { Nodes } from '../graph/nodes.ts';
import { type RouteGraph, usualGateLength } from '../graph/route-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

const NO_ROW = -1;
const UNKNOWN = -2;
/** Of a stored cost, as a share: it is a 32-bit float. */
const ROUNDING = 2 ** -22;

/** A lower bound on the cost from a node to one goal: a route cannot cost less than its ends' costs to a landmark differ. */
export interface LandmarkBound {
  from(node: number): number;
}

/** The place's row in the table, whose places are in order. */
function rowAt({ places }: LandmarkData, surface: number, x: number, y: number): number {
  for (let low = 0, high = places.length / 3; low < high; ) {
    const row = (low + high) >> 1;
    const order = places[3 * row] - surface || places[3 * row + 1] - x || places[3 * row + 2] - y;
    if (order === 0) return row;
    if (order < 0) low = row + 1;
    else high = row;
  }
  return NO_ROW;
}

/** A table bounds any rules under which nothing costs less than it did, and no link's end has moved. */
function tableFor({ navScene, rules, hops, isUniform }: WalkableSpace): LandmarkData | undefined {
  return navScene.landmarks.find(
    (table) =>
      // Routes at one cost must be exact, and costs found through gates are not.
      (table.isUniform || !isUniform) &&
      table.radius === rules.radius &&
      table.surfaces.length === rules.surfaces.length &&
      rules.surfaces.every(({ id }) => table.surfaces.includes(id)) &&
      navScene.project.areaTypes.every(({ id }, i) => (rules.rates.get(id) ?? 0) >= (table.rates[i] || Infinity)) &&
      hops.every(({ from, to }) =>
        [from, to].every(({ field, x, y }) => rowAt(table, field.surface.id, x, y) !== NO_ROW),
      ),
  );
}

const known = new WeakMap<Nodes, { revision: number; table: LandmarkData | undefined; rows: number[] }>();

/** `views` are the goal's. Null when the pack has no table that holds. */
export function landmarkBound(graph: RouteGraph, goal: MeshPoint, views: readonly View[]): LandmarkBound | null {
  const { nodes, space, gateLength } = graph;
  if (!space.navScene.landmarks.length || gateLength !== usualGateLength(space)) return null;
  let matched = known.get(nodes);
  if (matched?.revision !== space.revision) {
    const table = tableFor(space);
    matched = { revision: space.revision, table, rows: matched && matched.table === table ? matched.rows : [] };
    known.set(nodes, matched);
  }
  if (!matched.table) return null;
  const { table, rows } = matched;
  // A gate's cost is to its middle, and may be off by the walk from there to where a route crosses.
  const slack = space.isUniform ? 0 : gateLength * goal.field.rate[goal.polygons[0]];
  return new TableBound(nodes, table, rows, slack, goal, views);
}

class TableBound implements LandmarkBound {
  /** By landmark: the least and the most that the goal can cost from it. */
  private readonly least: Float64Array;
  private readonly most: Float64Array;

  constructor(
    private readonly nodes: Nodes,
    private readonly table: LandmarkData,
    private readonly rows: number[],
    slack: number,
    goal: MeshPoint,
    views: readonly View[],
  ) {
    const { count, costs } = table;
    const most = new Float64Array(count).fill(Infinity);
    const behind = new Float64Array(count);
    let knowsEveryWayIn = true;
    for (const { rate, nodes: seen } of views) {
      for (const node of seen) {
        const row = this.rowOf(node);
        if (row === NO_ROW) knowsEveryWayIn = false;
        const leg = rate * magnitude(nodes.x[node] - goal.x, nodes.y[node] - goal.y);
        for (let i = 0; row !== NO_ROW && i < count; i++) {
          most[i] = Math.min(most[i], costs[row * count + i] + leg);
          behind[i] = Math.max(behind[i], costs[row * count + i] - leg);
        }
      }
    }
    this.least = (knowsEveryWayIn ? most : behind).map((cost) => (cost < Infinity ? cost * (1 - ROUNDING) - slack : 0));
    this.most = most.map((cost) => cost * (1 + ROUNDING) + slack);
  }

  from(node: number): number {
    const row = this.rowOf(node);
    if (row === NO_ROW) return 0;
    const { least, most } = this;
    const { count, costs } = this.table;
    let bound = 0;
    for (let i = 0, at = row * count; i < count; i++, at++) {
      const ahead = least[i] - costs[at];
      const behind = costs[at] - most[i];
      if (ahead > bound) bound = ahead;
      if (behind > bound) bound = behind;
    }
    return bound * (1 - ROUNDING);
  }

  private rowOf(node: number): number {
    const { rows, nodes } = this;
    while (rows.length <= node) rows.push(UNKNOWN);
    if (rows[node] === UNKNOWN)
      rows[node] = rowAt(this.table, nodes.field[node].surface.id, nodes.x[node], nodes.y[node]);
    return rows[node];
  }
}
