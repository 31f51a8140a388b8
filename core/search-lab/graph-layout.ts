import { boxCorners } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import type { CellSize, GroundGraph } from './graph.ts';
import { type Journal, NONE, type Steps } from './journal.ts';

/** Convex polygons by node. An array named `...Start` has one extra entry, which ends the last range. */
interface Patches {
  nodePolygonStart: Int32Array;
  polygonPointStart: Int32Array;
  points: Float32Array;
}

/** The steps of one search and the shapes of the nodes that it visited, as plain data for replay. */
export type GraphLayout = Steps & ({ noun: 'cell'; cell: CellSize } | { noun: 'polygon' | 'region'; patches: Patches });

export function layoutOf(graph: GroundGraph, journal: Journal): GraphLayout {
  if (graph.noun === 'cell') return { ...journal.pack(), noun: graph.noun, cell: graph.cell };
  const [nodePolygonStart, polygonPointStart] = [[0], [0]];
  const points: number[] = [];
  for (const node of journal.nodes.graphNode) {
    for (const polygon of graph.polygonsOf(node)) {
      for (const { x, y } of polygon) points.push(x, y);
      polygonPointStart.push(points.length);
    }
    nodePolygonStart.push(polygonPointStart.length - 1);
  }
  const patches = {
    nodePolygonStart: new Int32Array(nodePolygonStart),
    polygonPointStart: new Int32Array(polygonPointStart),
    points: new Float32Array(points),
  };
  return { ...journal.pack(), noun: graph.noun, patches };
}

/** The ground that a node stands for. */
export function polygonsOfNode(layout: GraphLayout, node: number): Point[][] {
  if (layout.noun === 'cell') {
    const { width, height } = layout.cell;
    const [left, top] = [layout.nodes.x[node] - width / 2, layout.nodes.y[node] - height / 2];
    return [boxCorners({ left, top, right: left + width, bottom: top + height })];
  }
  const { nodePolygonStart, polygonPointStart, points } = layout.patches;
  const polygons: Point[][] = [];
  for (let polygon = nodePolygonStart[node]; polygon < nodePolygonStart[node + 1]; polygon++) {
    const corners: Point[] = [];
    for (let at = polygonPointStart[polygon]; at < polygonPointStart[polygon + 1]; at += 2) {
      corners.push({ x: points[at], y: points[at + 1] });
    }
    polygons.push(corners);
  }
  return polygons;
}

/** The first visited node that contains the point, or `NONE`. */
export function nodeAt(layout: GraphLayout, point: Point): number {
  const { x, y } = layout.nodes;
  for (let node = 0; node < x.length; node++) {
    const holds =
      layout.noun === 'cell'
        ? 2 * Math.abs(point.x - x[node]) <= layout.cell.width && 2 * Math.abs(point.y - y[node]) <= layout.cell.height
        : patchContains(layout.patches, node, point);
    if (holds) return node;
  }
  return NONE;
}

/** Reads the flat arrays directly, because it runs for every node whenever the pointer moves. */
function patchContains(
  { nodePolygonStart, polygonPointStart, points }: Patches,
  node: number,
  { x, y }: Point,
): boolean {
  for (let polygon = nodePolygonStart[node]; polygon < nodePolygonStart[node + 1]; polygon++) {
    const end = polygonPointStart[polygon + 1];
    let at = polygonPointStart[polygon];
    for (let before = end - 2; at < end; before = at, at += 2) {
      const [fromX, fromY] = [points[before], points[before + 1]];
      if ((points[at] - fromX) * (y - fromY) < (points[at + 1] - fromY) * (x - fromX)) break;
    }
    if (at === end) return true;
  }
  return false;
}
