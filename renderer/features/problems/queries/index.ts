import { problems, ruleProblems } from './problems.ts';

export const QUERIES = { problems, ruleProblems };
export type ProblemQueries = typeof QUERIES;
