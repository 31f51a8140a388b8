import { magnitude } from '../../geometry/point.ts';
import { Lookout } from '../graph/lookout.ts';
import { exitTowards, MeshNodes, Nodes } from '../graph/nodes.ts';
import type { CostField } from '../ground/cost-field.ts';

/** Every edge between a mesh's corners, by the exit that it leaves by, as flat arrays. */
export interface CornerGraph {
  nodes: Nodes;
  /** Each exit's arcs. */
  arcStart: Uint32Array;
  /** The exit by which the same arc is walked back. */
  arcBack: Uint32Array;
  arcLength: Float64Array;
}

/** For a field of one rate. Null if it has more corners or arcs than that. */
export function cornerGraphOf(field: CostField, mostCorners: number, mostArcs: number): CornerGraph | null {
  const nodes = new Nodes();
  const meshNodes = new MeshNodes(nodes, field, Infinity);
  for (let edge = 0; edge < field.mesh.edgeSlots; edge++) {
    if (meshNodes.nodeAt(edge) >= mostCorners) return null;
  }
  const { x, y } = nodes;
  const lookout = new Lookout(nodes, meshNodes);
  const arcStart = new Uint32Array(2 * nodes.count + 1);
  const arcBack: number[] = [];
  const arcLength: number[] = [];
  for (let corner = 0; corner < nodes.count; corner++) {
    const [{ nodes: others }] = lookout.lookFrom(nodes.meshPointOf(corner), corner).views;
    for (const exit of [2 * corner, 2 * corner + 1]) {
      for (const other of others) {
        if (exitTowards(nodes, corner, x[other], y[other]) !== exit) continue;
        arcBack.push(exitTowards(nodes, other, x[corner], y[corner]));
        arcLength.push(magnitude(x[other] - x[corner], y[other] - y[corner]));
      }
      arcStart[exit + 1] = arcBack.length;
    }
    if (arcBack.length > mostArcs) return null;
  }
  return { nodes, arcStart, arcBack: new Uint32Array(arcBack), arcLength: new Float64Array(arcLength) };
}
