import type { Region } from '../bake/nav-mesh.ts';
import type { Point } from '../geometry/point.ts';

/** A shared edge, as one who walks through it sees it. */
export interface Gate {
  left: Point;
  right: Point;
}

/** Where a move leaves one node's ground and enters the next: one point on a shared edge, or the two ends of a link. */
export interface Crossing {
  from: Point;
  to: Point;
  /** The edge, if the ground costs the same on both sides. */
  gate?: Gate;
}

export type MoveVisitor = (to: number, cost: number, crossing?: Crossing) => void;

/** A node at which a route starts or ends, with what it costs to walk between it and the route's end. */
export interface Terminal {
  node: number;
  end: Point;
  cost: number;
}

/** All that a search knows of the ground. Nodes are whole numbers below `size`. */
export interface SearchGraph {
  size: number;
  starts: readonly Terminal[];
  goals: readonly Terminal[];
  placeOf(node: number): Point;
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

/** A node is a patch of convex polygons that cost the same to walk. */
export interface PatchGraph extends SearchGraph {
  noun: 'polygon' | 'region';
  polygonsOf(node: number): Point[][];
  regionOf(node: number): Region;
  rateOf(node: number): number;
}

export type GroundGraph = GridGraph | PatchGraph;
