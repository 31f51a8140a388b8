import type { MeshPoint } from '../ground/mesh-point.ts';
import type { Hop } from '../walkable-space/hops.ts';

/** Where a mesh point is, without its polygons. */
export type Place = Pick<MeshPoint, 'x' | 'y' | 'field'>;

/** A point of a route while it is being worked on. */
export interface Stop<At extends Place = MeshPoint> {
  meshPoint: At;
  /** The border edge along which it may slide. */
  border?: number;
  /** The link that leads from here to the next stop. */
  hop?: Hop;
}
