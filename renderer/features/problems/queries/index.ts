import { problems, projectProblems } from './problems.ts';

export const QUERIES = { problems, projectProblems };
export type ProblemQueries = typeof QUERIES;
