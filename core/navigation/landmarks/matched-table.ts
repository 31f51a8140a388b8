import { influenceOf } from '../../bake/inflate.ts';
import { boxAbout, boxAround, boxesOverlap, growBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { Nodes } from '../graph/nodes.ts';
import { USUAL_DETAIL, type VisibilityGraph } from '../graph/visibility-graph.ts';
import { EditedGround, lengthThrough } from '../nav-scene/edited-ground.ts';
import type { LandmarkTable } from '../nav-scene/nav-scene.ts';
import type { WorkMeter } from '../search/work-meter.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { type ExtraRow, extraRowsOf } from './extra-rows.ts';
import { NO_ROW, rowAt, TableRows } from './table-rows.ts';

/** The relative error of a stored cost, which is a 32-bit float. */
export const ROUNDING = 2 ** -22;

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
  readonly rows: TableRows;
  /** By node, for those that have no row. */
  private extraRows: (ExtraRow | null)[] = [];
  /** The starts of the links whose ends have moved, and the least that one of those costs. */
  private movedLinks = new EditedGround();
  private movedLinkCost = Infinity;
  private readonly columns: Column[];

  constructor(
    readonly table: LandmarkTable,
    private readonly graph: VisibilityGraph,
  ) {
    this.rows = new TableRows(table.data, graph.nodes);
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
    // They still hold, but then a meter's count would depend on when the graph was last rebuilt.
    this.extraRows = [];
    this.revision = revision;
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

  /** The landmarks' costs to a node that has no row. Null if it stands on new ground. */
  extraRowOf(node: number, meter: WorkMeter | null): Float32Array | null {
    while (this.extraRows.length <= node) this.extraRows.push(null);
    const row = this.extraRows[node] ?? this.findExtraRow(node);
    meter?.countOnce(this.table, extraRowsOf(this.table).work);
    meter?.countOnce(row, row.work);
    return row.costs;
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
      const row = this.rows.of(column.size);
      column.costs[column.size] = row === NO_ROW ? Number.NaN : costs[row * count + landmark];
    }
  }

  private findExtraRow(node: number): ExtraRow {
    const { field, x, y } = this.graph.nodes;
    const row = extraRowsOf(this.table).at(field[node].surface.id, { x: x[node], y: y[node] });
    this.extraRows[node] = row;
    return row;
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
