import { bodySizes } from './queries/body-sizes.ts';
import { compareRoutes } from './queries/compare-routes.ts';
import { meshChanges } from './queries/mesh-changes.ts';
import { problems } from './queries/problems.ts';
import { route } from './queries/route.ts';
import { searchLab } from './queries/search-lab.ts';
import { structure } from './queries/structure.ts';

/** All that the page can ask the worker. Each takes the WorkerScene and one argument; both it and the answer are plain data. */
export const QUERIES = {
  meshChanges,
  route,
  searchLab,
  compareRoutes,
  structure,
  bodySizes,
  problems,
};

export type QueryName = keyof typeof QUERIES;
export type Question<Name extends QueryName> = Parameters<(typeof QUERIES)[Name]>[1];
export type Answer<Name extends QueryName> = ReturnType<(typeof QUERIES)[Name]>;
