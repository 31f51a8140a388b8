import type { LandmarkData } from '../../bake/mesh-data.ts';
import { magnitude } from '../../geometry/point.ts';
import type { VisibleSet } from '../graph/edge-finder.ts';
import type { Nodes } from '../graph/nodes.ts';
import { defaultPortalLength, type VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

const NO_ROW = -1;
const UNKNOWN = -2;
/** The relative error of a stored cost, which is a 32-bit float. */
const ROUNDING = 2 ** -22;

/**
 * A lower bound on the cost from a node to one goal (the ALT heuristic). By the triangle inequality, a route costs at
 * least the difference between the costs of its two ends from any landmark.
 */
export interface LandmarkBound {
  from(node: number): number;
}

/** Finds the row of a position by binary search. */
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

/** Finds a table that is still valid: no area is cheaper than when it was built, and no link end has moved. */
function tableFor({ navScene, filter, links, isUniform }: WalkableSpace): LandmarkData | undefined {
  return navScene.landmarks.find(
    (table) =>
      // Routes on uniform ground must be exact, and costs that were found through portals are approximate.
      (table.isUniform || !isUniform) &&
      table.radius === filter.radius &&
      table.surfaces.length === filter.surfaces.length &&
      filter.surfaces.every(({ id }) => table.surfaces.includes(id)) &&
      navScene.project.areaTypes.every(({ id }, i) => (filter.rates.get(id) ?? 0) >= (table.rates[i] || Infinity)) &&
      links.every(({ from, to }) =>
        [from, to].every(({ field, x, y }) => rowAt(table, field.surface.id, x, y) !== NO_ROW),
      ),
  );
}

const known = new WeakMap<Nodes, { revision: number; table: LandmarkData | undefined; rows: number[] }>();

/** `visibleSets` are those of the goal. Null if the pack has no valid table. */
export function landmarkBound(
  graph: VisibilityGraph,
  goal: MeshPoint,
  visibleSets: readonly VisibleSet[],
): LandmarkBound | null {
  const { nodes, space, portalLength } = graph;
  if (!space.navScene.landmarks.length || portalLength !== defaultPortalLength(space)) return null;
  let matched = known.get(nodes);
  if (matched?.revision !== space.revision) {
    const table = tableFor(space);
    matched = { revision: space.revision, table, rows: matched && matched.table === table ? matched.rows : [] };
    known.set(nodes, matched);
  }
  if (!matched.table) return null;
  const { table, rows } = matched;
  // The stored cost of a portal is to its middle, but a route may cross it anywhere.
  const slack = space.isUniform ? 0 : portalLength * goal.field.rate[goal.polygons[0]];
  return new TableBound(nodes, table, rows, slack, goal, visibleSets);
}

class TableBound implements LandmarkBound {
  /** By landmark: a lower and an upper bound on the cost from it to the goal. */
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;

  constructor(
    private readonly nodes: Nodes,
    private readonly table: LandmarkData,
    private readonly rows: number[],
    slack: number,
    goal: MeshPoint,
    visibleSets: readonly VisibleSet[],
  ) {
    const { count, costs } = table;
    const upper = new Float64Array(count).fill(Infinity);
    const behind = new Float64Array(count);
    let hasEveryRow = true;
    for (const { rate, nodes: seen } of visibleSets) {
      for (const node of seen) {
        const row = this.rowOf(node);
        if (row === NO_ROW) hasEveryRow = false;
        const leg = rate * magnitude(nodes.x[node] - goal.x, nodes.y[node] - goal.y);
        for (let i = 0; row !== NO_ROW && i < count; i++) {
          upper[i] = Math.min(upper[i], costs[row * count + i] + leg);
          behind[i] = Math.max(behind[i], costs[row * count + i] - leg);
        }
      }
    }
    this.lower = (hasEveryRow ? upper : behind).map((cost) => (cost < Infinity ? cost * (1 - ROUNDING) - slack : 0));
    this.upper = upper.map((cost) => cost * (1 + ROUNDING) + slack);
  }

  from(node: number): number {
    const row = this.rowOf(node);
    if (row === NO_ROW) return 0;
    const { lower, upper } = this;
    const { count, costs } = this.table;
    let bound = 0;
    for (let i = 0, at = row * count; i < count; i++, at++) {
      const ahead = lower[i] - costs[at];
      const behind = costs[at] - upper[i];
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
