import { chokePoints } from './choke-points.ts';
import { keyOrder } from './key-order.ts';
import { reach } from './reach.ts';

export const QUERIES = { reach, chokePoints, keyOrder };
export type InsightQueries = typeof QUERIES;
