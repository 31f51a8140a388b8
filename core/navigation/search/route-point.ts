import type { MeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';

/** The position of a mesh point, without its polygons. */
export type MeshPosition = Pick<MeshPoint, 'x' | 'y' | 'field'>;

/** A point of a route, before the route is turned into a `Path`. */
export interface RoutePoint<At extends MeshPosition = MeshPoint> {
  meshPoint: At;
  /** The border edge along which it may slide. */
  border?: number;
  /** The link that leads from here to the next point. */
  link?: DirectedLink;
}
