/** A position in map units. Without `surface`, a start or goal is on each of the agent's surfaces at that point. */
export interface Point {
  x: number;
  y: number;
  /** A surface's name. Results include it only for a body that has several. */
  surface?: string;
}

/** An end or a bend of a route. */
export interface PathPoint extends Point {
  /** The name of the link by which the route leaves this point: the link's start, or one of its bends. */
  link?: string;
}

/** The answer to a request for a route. */
export interface Path {
  /** `partial` comes only when asked for, and ends as near the goal as one can get. */
  status: 'complete' | 'partial' | 'unreachable' | 'off-mesh';
  /** Empty when there is no route. */
  points: PathPoint[];
  /** The distance walked, without links. */
  length: number;
  /** Length weighted by area cost, plus links. */
  cost: number;
}

/** Where the body may go, for one query. */
export interface AccessOptions {
  /** Names of area types to keep out of, in place of the agent type's forbidden areas. */
  exclude?: readonly string[];
  /** Keys held besides the agent type's abilities. */
  keys?: readonly string[];
}

/** Where the body may go and at what cost, for one query. */
export interface CostOptions extends AccessOptions {
  /** By area type name, in place of the agent type's costs. Each above zero. */
  costs?: Readonly<Record<string, number>>;
}

/** For `findPath` and `startSearch`. */
export interface PathOptions extends CostOptions {
  /** When the goal cannot be reached, go as near as possible. */
  partial?: boolean;
}

/** A point on the mesh's edge, where a body's centre stops. */
export interface Hit extends Point {
  /** Of unit length, pointing away from the wall. */
  normal: { x: number; y: number };
}

/** A narrow place between two walls. */
export interface Gap {
  /** The middle of the gap. */
  x: number;
  y: number;
  /** From wall to wall, in map units. */
  width: number;
}

/** Why a route fails, and where. `message` is a plain sentence. */
export type Explanation = { x: number; y: number; message: string } & (
  | { cause: 'off-mesh'; end: 'start' | 'goal' }
  | { cause: 'gap'; width: number; needed: number }
  | { cause: 'door'; door: string; key: string }
  | { cause: 'forbidden-area' | 'surface'; area: string }
  | { cause: 'link-direction' | 'link-off'; link: string }
  | { cause: 'link-key'; link: string; key: string }
  | { cause: 'no-link' | 'walled-off' }
);

/** What `findNearest` found. */
export interface NearestItem {
  /** For `moveItem` and `removeItem`, where names are not unique. */
  id: number;
  /** '' for an item that has none. */
  name: string;
  /** The cheapest route to it. */
  path: Path;
}

/** A search that can be spread over frames. */
export interface PathSearch {
  /** Does about as much work as expanding `budget` nodes, and never expands more. Returns the path once it is known, and null until then. */
  advance(budget: number): Path | null;
}

/** Answers questions for one agent type in one scene. It follows every change to the scene. */
export interface Navigator {
  /** The cheapest route. An end off the mesh moves onto it, by up to the radius plus a tile. */
  findPath(from: Point, to: Point, options?: PathOptions): Path;
  /** `findPath` spread over several calls. It restarts automatically if the scene changes in between. */
  startSearch(from: Point, to: Point, options?: PathOptions): PathSearch;
  /** Answered by the regions, with no search of polygons. */
  reachable(from: Point, to: Point, options?: AccessOptions): boolean;
  /** Null when there is a route. */
  explain(from: Point, to: Point, options?: AccessOptions): Explanation | null;
  /** Whether the path can still be walked unchanged. It may no longer be the shortest. */
  isValid(path: Pick<Path, 'points'>, options?: AccessOptions): boolean;
  /** The nearest point that the body can stand on, in a straight line, within `areas` if given. */
  nearestPoint(point: Point, options?: AccessOptions & { areas?: readonly string[] }): Point | null;
  /** The nearest point of the mesh's edge. Null when the mesh is empty. */
  nearestEdge(point: Point, options?: AccessOptions): (Hit & { distance: number }) | null;
  /** Null when the body can go straight from one to the other; otherwise where its centre stops. */
  raycast(from: Point, to: Point, options?: AccessOptions): Hit | null;
  /** The item with all the tags that is cheapest to reach. An item also has the name of the area type under it. */
  findNearest(from: Point, options: CostOptions & { tags: readonly string[] }): NearestItem | null;
  /** The cheapest route to ground of any of those area types. */
  findNearestArea(from: Point, options: CostOptions & { areas: readonly string[] }): Path | null;
  /** A reachable point within `radius` of `from`, spread evenly. The same seed gives the same point. */
  randomPoint(from: Point, options: AccessOptions & { radius: number; seed: number }): Point | null;
  /** The name of the area type under the body's centre, or null off the mesh. */
  areaAt(point: Point): string | null;
}
