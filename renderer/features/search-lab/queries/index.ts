import { searchLab } from './search-lab.ts';

export const QUERIES = { searchLab };
export type SearchLabQueries = typeof QUERIES;
