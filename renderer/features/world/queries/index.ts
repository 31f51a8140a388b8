import { crossings } from './crossings.ts';
import { journey } from './journey.ts';

export const QUERIES = { crossings, journey };
export type WorldQueries = typeof QUERIES;
