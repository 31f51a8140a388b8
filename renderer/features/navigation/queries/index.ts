import { bodySizes } from './body-sizes.ts';
import { compareRoutes } from './compare-routes.ts';
import { meshChanges } from './mesh-changes.ts';
import { continueRoute, route } from './route.ts';
import { structure } from './structure.ts';

export const QUERIES = { meshChanges, route, continueRoute, compareRoutes, structure, bodySizes };
export type NavigationQueries = typeof QUERIES;
