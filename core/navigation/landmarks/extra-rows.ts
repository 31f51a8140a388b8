import { distance, type Point } from '../../geometry/point.ts';
import { EdgeList } from '../graph/edge-list.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { snapTo } from '../ground/snap.ts';
import type { LandmarkTable } from '../nav-scene/nav-scene.ts';
import { newFilter } from '../query-filter.ts';
import { sweepWork } from '../search/work-meter.ts';
import { graphForTable } from './build-landmarks.ts';
import { lessen, NO_ROW, TableRows } from './table-rows.ts';

/** In map units. A rebake rounds the points at which a new wall meets an old one. */
const ROUNDED = 1 / 128;
/** In a meter's units, for each polygon of the meshes. */
const RESTORING_WORK = 1 / 4;

export interface ExtraRow {
  /** By landmark. Null where the table's ground was not open. */
  costs: Float32Array | null;
  /** What it took to find them. */
  work: number;
}

/** Finds the landmarks' costs to points that a table lacks, such as a crate's corners, on the ground that it was built for. */
export class ExtraRows {
  /** What it takes to prepare that ground. */
  readonly work: number;
  private readonly graph: VisibilityGraph;
  private readonly rows: TableRows;
  private readonly seen = new EdgeList();

  constructor(private readonly table: LandmarkTable) {
    const { data } = table;
    const navScene = table.ground();
    const { areaTypes, surfaces } = navScene.project;
    const filter = newFilter({
      radius: data.radius,
      surfaces: surfaces.filter(({ id }) => data.surfaces.includes(id)),
      rates: new Map(areaTypes.map(({ id }, i) => [id, data.rates[i] || Infinity])),
      keys: new Set(),
      unlocked: true,
    });
    this.graph = graphForTable(navScene, filter);
    this.rows = new TableRows(data, this.graph.nodes);
    this.work = this.graph.space.fields.reduce((sum, { mesh }) => sum + RESTORING_WORK * mesh.polygonCount, 0);
  }

  at(surface: number, point: Point): ExtraRow {
    const { graph, seen } = this;
    const { count, costs } = this.table.data;
    const field = graph.space.fields.find((each) => each.surface.id === surface);
    const meshPoint = field && snapTo(field, point);
    if (!meshPoint || !isOpenMeshPoint(meshPoint) || distance(meshPoint, point) > ROUNDED)
      return { costs: null, work: 1 };
    const finder = graph.finderOn(field);
    seen.size = 0;
    finder.findAllFrom(meshPoint, seen);
    const least = Array.from({ length: count }, () => Infinity);
    for (let edge = 0; edge < seen.size; edge++) {
      const row = this.rows.of(seen.target[edge]);
      if (row !== NO_ROW) lessen(least, costs, row * count, seen.cost[edge]);
    }
    const work = sweepWork(finder.visits, 2 * seen.size);
    return { costs: least[0] < Infinity ? Float32Array.from(least) : null, work };
  }
}

const known = new WeakMap<LandmarkTable, ExtraRows>();

export function extraRowsOf(table: LandmarkTable): ExtraRows {
  const extraRows = known.get(table) ?? new ExtraRows(table);
  known.set(table, extraRows);
  return extraRows;
}
