import type { Spot } from '../ground/spot.ts';
import type { Hop } from '../territory/hops.ts';

/** A point of a route while it is being worked on. */
export interface Stop {
  spot: Spot;
  /** The border edge along which it may slide. */
  border?: number;
  /** The link that leads from here to the next stop. */
  hop?: Hop;
}
