import type { MeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';

/** The position of a mesh point, without its polygons. */
export type MeshPosition = Pick<MeshPoint, 'x' | 'y' | 'field'>;

/** A point of a route, before the route is turned into a `Path`. */
export interface RoutePoint {
  /** The first and the last are the very start and goal that the search was given. */
  meshPoint: MeshPosition;
  /** The cost of the leg or link from here to the next point. */
  onward: number;
  /** For a point on a border, along which it may slide: an edge that it lies on, or that starts at it. */
  border?: number;
  /** The link that leads from here to the next point. */
  link?: DirectedLink;
}

export interface Route {
  routePoints: RoutePoint[];
  cost: number;
}

export function routeThrough(routePoints: RoutePoint[]): Route {
  let cost = 0;
  for (const { onward } of routePoints) cost += onward;
  return { routePoints, cost };
}
