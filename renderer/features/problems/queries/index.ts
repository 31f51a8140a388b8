import { problems } from './problems.ts';

export const QUERIES = { problems };
export type ProblemQueries = typeof QUERIES;
