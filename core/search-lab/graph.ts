import type { Point } from '../geometry/point.ts';

/** Where a move leaves one node's ground and enters the next: one point on a shared edge, or the two ends of a link. */
export interface Crossing {
  from: Point;
  to: Point;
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

/** A graph whose nodes can be drawn: as cells round their places, or as convex polygons. */
export type GroundGraph = SearchGraph &
  ({ noun: 'cell'; cell: CellSize } | { noun: 'polygon' | 'region'; polygonsOf(node: number): Point[][] });
