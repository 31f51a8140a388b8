import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { RouteTree } from './route-tree.ts';
import type { WorkMeter } from './work-meter.ts';

/** Handed to many searches for the same point, it lets them share one route tree. */
export class SharedGoal {
  private readonly trees = new WeakMap<VisibilityGraph, Map<string, RouteTree>>();
  private readonly revisions = new WeakMap<VisibilityGraph, number>();

  constructor(private readonly meter: WorkMeter) {}

  /** `goals` are the point's mesh points that the search can reach. */
  treeIn(graph: VisibilityGraph, goals: readonly MeshPoint[]): RouteTree {
    const { revision } = graph.space;
    const trees = (this.revisions.get(graph) === revision && this.trees.get(graph)) || new Map<string, RouteTree>();
    const key = goals.map(({ field, x, y }) => `${field.surface.id} ${x} ${y}`).join();
    const tree = trees.get(key) ?? new RouteTree(graph, goals, this.meter);
    this.trees.set(graph, trees.set(key, tree));
    this.revisions.set(graph, revision);
    return tree;
  }
}
