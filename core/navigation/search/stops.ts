import type { Spot } from '../ground/spot.ts';
import type { Hop } from '../territory/hops.ts';

/** Where a spot is, without its polygons. */
export type Place = Pick<Spot, 'x' | 'y' | 'field'>;

/** A point of a route while it is being worked on. */
export interface Stop<At extends Place = Spot> {
  spot: At;
  /** The border edge along which it may slide. */
  border?: number;
  /** The link that leads from here to the next stop. */
  hop?: Hop;
}
