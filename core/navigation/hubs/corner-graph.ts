import { magnitude } from '../../geometry/point.ts';
import { EdgeFinder } from '../graph/edge-finder.ts';
import { EdgeList } from '../graph/edge-list.ts';
import { MeshNodes } from '../graph/mesh-nodes.ts';
import { exitTowards, Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';

/**
 * The visibility graph of a mesh's corners, as flat arrays. An arc is a directed edge, listed under the exit it leaves
 * by.
 */
export interface CornerGraph {
  nodes: Nodes;
  /** Each exit's arcs. */
  arcStart: Uint32Array;
  /** By arc: the exit of its target corner that leads back along it. */
  arcBack: Uint32Array;
  arcLength: Float64Array;
}

/** A node for each corner of the field, which must have one rate. Null if there are more than `maxCorners`. */
export function cornersOf(field: CostField, maxCorners: number): { nodes: Nodes; edgeFinder: EdgeFinder } | null {
  const nodes = new Nodes();
  const meshNodes = new MeshNodes(nodes, field);
  for (let edge = 0; edge < field.mesh.edgeSlots; edge++) {
    if (meshNodes.nodeAt(edge) >= maxCorners) return null;
  }
  return { nodes, edgeFinder: new EdgeFinder(nodes, meshNodes) };
}

export function cornerGraphOf(nodes: Nodes, edgeFinder: EdgeFinder): CornerGraph {
  const { x, y } = nodes;
  const arcStart = new Uint32Array(2 * nodes.count + 1);
  const arcBack: number[] = [];
  const arcLength: number[] = [];
  const edges = new EdgeList();
  for (let corner = 0; corner < nodes.count; corner++) {
    edges.size = 0;
    edgeFinder.findFrom(nodes.meshPointOf(corner), edges, corner);
    const others = edges.target.subarray(0, edges.size);
    for (const exit of [2 * corner, 2 * corner + 1]) {
      for (const other of others) {
        if (exitTowards(nodes, corner, x[other], y[other]) !== exit) continue;
        arcBack.push(exitTowards(nodes, other, x[corner], y[corner]));
        arcLength.push(magnitude(x[other] - x[corner], y[other] - y[corner]));
      }
      arcStart[exit + 1] = arcBack.length;
    }
  }
  return { nodes, arcStart, arcBack: new Uint32Array(arcBack), arcLength: new Float64Array(arcLength) };
}
