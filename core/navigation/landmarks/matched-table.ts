import { influenceOf } from '../../bake/inflate.ts';
import type { LandmarkData } from '../../bake/mesh-data.ts';
import { boxAbout, boxAround, boxesOverlap, growBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { withRoom } from '../../typed-arrays.ts';
import { EdgeList } from '../graph/edge-list.ts';
import type { Nodes } from '../graph/nodes.ts';
import { USUAL_DETAIL, type VisibilityGraph } from '../graph/visibility-graph.ts';
import { EditedGround, lengthThrough } from '../nav-scene/edited-ground.ts';
import type { LandmarkTable } from '../nav-scene/nav-scene.ts';
import { sweepWork, type WorkMeter } from '../search/work-meter.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

export const NO_ROW = -1;
/** Rows are stored with this added, so that the 0 of a fresh array means "not known yet". */
const KNOWN = 2;
/** The relative error of a stored cost, which is a 32-bit float. */
export const ROUNDING = 2 ** -22;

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

/** Of the body's tables in which no area is dearer than it is now, the one that comes closest. */
export function tableFor({ navScene, filter, isUniform }: WalkableSpace): LandmarkTable | undefined {
  const valid = navScene.landmarks.filter(
    ({ data }) =>
      // Routes on uniform ground must be exact, and costs that were found through gates are approximate.
      (data.isUniform || !isUniform) &&
      data.radius === filter.radius &&
      data.surfaces.length === filter.surfaces.length &&
      filter.surfaces.every(({ id }) => data.surfaces.includes(id)) &&
      navScene.project.areaTypes.every(({ id }, i) => (filter.rates.get(id) ?? 0) >= (data.rates[i] || Infinity)),
  );
  const matches = ({ data }: LandmarkTable) =>
    navScene.project.areaTypes.filter(({ id }, i) => filter.rates.get(id) === (data.rates[i] || Infinity)).length;
  return valid.sort((a, b) => matches(a) - matches(b)).at(-1);
}

interface Column {
  costs: Float32Array;
  size: number;
}

/** A landmark table, matched to the nodes of a graph by their positions. */
export class MatchedTable {
  revision = -1;
  /** For the nodes that have no row: the least and the greatest that each landmark's cost can be, in turn. */
  ranges = new Float64Array(0);
  private rows = new Int32Array(0);
  /** Where a node's numbers start in `ranges`, and the work that it took to find them. */
  private rangeByNode: ({ first: number; work: number } | null)[] = [];
  private rangesSize = 0;
  /** The starts of the links whose ends have moved, and the least that one of those costs. */
  private movedLinks = new EditedGround();
  private movedLinkCost = Infinity;
  private readonly columns: Column[];
  private readonly seen = new EdgeList();

  constructor(
    readonly table: LandmarkTable,
    private readonly graph: VisibilityGraph,
  ) {
    this.columns = Array.from({ length: table.data.count }, () => ({ costs: new Float32Array(0), size: 0 }));
  }

  /** Call this after every change to the scene. */
  follow({ links, revision }: WalkableSpace): void {
    const { data } = this.table;
    this.movedLinks = new EditedGround();
    this.movedLinkCost = Infinity;
    for (const { from, to, cost } of links) {
      if ([from, to].every(({ field, x, y }) => rowAt(data, field.surface.id, x, y) !== NO_ROW)) continue;
      this.movedLinks.add(boxAbout(from, 0));
      this.movedLinkCost = Math.min(this.movedLinkCost, cost);
    }
    // The old ranges still hold, but then a route would depend on which searches came before the change.
    this.rangeByNode = [];
    this.rangesSize = 0;
    this.revision = revision;
  }

  rowOf(node: number): number {
    return node < this.rows.length && this.rows[node] ? this.rows[node] - KNOWN : this.findRow(node);
  }

  /**
   * One landmark's costs by node, with NaN for a node that has no row. Those of nearby nodes lie together here, which
   * saves most misses of the cache. It lacks the nodes that are made later.
   */
  columnOf(landmark: number): Float32Array {
    const column = this.columns[landmark];
    if (column.size < this.graph.nodes.count) this.extend(column, landmark);
    return column.costs;
  }

  /** Where a node's numbers start in `ranges`. Such a node, like a crate's corner, takes them from those that it sees. */
  rangeOf(node: number, meter: WorkMeter | null): number {
    while (this.rangeByNode.length <= node) this.rangeByNode.push(null);
    const range = this.rangeByNode[node] ?? this.findRange(node);
    meter?.countOnce(range, range.work);
    return range.first;
  }

  /** The least that a route can cost which passes an edit, or takes a link that has moved. Null is any start. */
  boundByUnknownWays(from: Point | null, to: Point): number {
    const { minRateByAnyMeans: rate, filter } = this.graph.space;
    const { boxes } = this.table.opened;
    const byEdits = boxes.length ? rate * lengthThrough(boxes, influenceOf(filter.radius), from, to) : Infinity;
    if (this.movedLinkCost >= byEdits) return byEdits;
    return Math.min(byEdits, Math.max(this.movedLinkCost, rate * lengthThrough(this.movedLinks.boxes, 0, from, to)));
  }

  /** Whether the line from a point to a node may pass an edit. The table says nothing about such a line. */
  mayPassEdit(from: Point, node: number): boolean {
    const { boxes } = this.table.opened;
    if (!boxes.length) return false;
    const { nodes, space } = this.graph;
    const line = growBox(boxAround([from, { x: nodes.x[node], y: nodes.y[node] }]), influenceOf(space.filter.radius));
    return boxes.some((box) => boxesOverlap(box, line));
  }

  private extend(column: Column, landmark: number): void {
    const { costs, count } = this.table.data;
    column.costs = withRoom(column.costs, this.graph.nodes.count);
    for (; column.size < this.graph.nodes.count; column.size++) {
      const row = this.rowOf(column.size);
      column.costs[column.size] = row === NO_ROW ? Number.NaN : costs[row * count + landmark];
    }
  }

  private findRow(node: number): number {
    const { field, x, y, count } = this.graph.nodes;
    const row = rowAt(this.table.data, field[node].surface.id, x[node], y[node]);
    this.rows = withRoom(this.rows, count);
    this.rows[node] = row + KNOWN;
    return row;
  }

  private findRange(node: number) {
    const { graph, seen } = this;
    const { count, costs } = this.table.data;
    seen.size = 0;
    const meshPoint = graph.nodes.meshPointOf(node);
    const finder = graph.finderOn(meshPoint.field);
    finder.findAllFrom(meshPoint, seen);
    const first = this.rangesSize;
    this.rangesSize += 2 * count;
    this.ranges = withRoom(this.ranges, this.rangesSize);
    const range = { first, work: sweepWork(finder.visits, 2 * seen.size) };
    this.rangeByNode[node] = range;
    const { ranges } = this;
    for (let column = 0; column < count; column++) {
      ranges[first + 2 * column] = 0;
      ranges[first + 2 * column + 1] = Infinity;
    }
    for (let edge = 0; edge < seen.size; edge++) {
      const row = this.mayPassEdit(meshPoint, seen.target[edge]) ? NO_ROW : this.rowOf(seen.target[edge]);
      const leg = seen.cost[edge];
      for (let column = 0, at = first; row !== NO_ROW && column < count; column++, at += 2) {
        const cost = costs[row * count + column];
        if (cost - leg > ranges[at]) ranges[at] = cost - leg;
        if (cost + leg < ranges[at + 1]) ranges[at + 1] = cost + leg;
      }
    }
    return range;
  }
}

const matchedByNodes = new WeakMap<Nodes, { tables: readonly LandmarkTable[]; matched: MatchedTable }>();

/** Null if the scene has no table that holds for the graph. */
export function matchedTableOf(graph: VisibilityGraph): MatchedTable | null {
  const { nodes, space } = graph;
  const tables = space.navScene.landmarks;
  if (!tables.length || graph.detail !== USUAL_DETAIL) return null;
  const known = matchedByNodes.get(nodes);
  if (known?.tables === tables && known.matched.revision === space.revision) return known.matched;
  const table = tableFor(space);
  if (!table) return null;
  const matched = known?.matched.table === table ? known.matched : new MatchedTable(table, graph);
  matched.follow(space);
  matchedByNodes.set(nodes, { tables, matched });
  return matched;
}
