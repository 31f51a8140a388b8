import type { Region } from '../bake/nav-mesh.ts';
import type { Point } from '../geometry/point.ts';

/** An edge between two polygons. Left and right are as seen when walking through it. */
export interface Portal {
  left: Point;
  right: Point;
}

/** Where a move leaves one node's ground and enters the next: one point on a shared edge, or the two ends of a link. */
export interface Transition {
  from: Point;
  to: Point;
  /** The shared edge, if the ground costs the same on both sides. */
  portal?: Portal;
}

export type MoveVisitor = (to: number, cost: number, transition?: Transition) => void;

/** A node at which a route starts or ends, with the cost of walking between the node and that end of the route. */
export interface Terminal {
  node: number;
  end: Point;
  cost: number;
}

/** The graph as a search sees it. Nodes are whole numbers below `size`. */
export interface SearchGraph {
  size: number;
  starts: readonly Terminal[];
  goals: readonly Terminal[];
  positionOf(node: number): Point;
  forEachMove(node: number, visit: MoveVisitor): void;
}

export interface CellSize {
  width: number;
  height: number;
}

export interface GridGraph extends SearchGraph {
  noun: 'cell';
  cell: CellSize;
}

/** A node is one convex polygon, or all the polygons of a region. */
export interface PatchGraph extends SearchGraph {
  noun: 'polygon' | 'region';
  polygonsOf(node: number): Point[][];
  regionOf(node: number): Region;
  rateOf(node: number): number;
}

export type GroundGraph = GridGraph | PatchGraph;
