import type { QueryTable } from '../../kernel/workers/query.ts';

/** Found by path and not through the features' entry files, because those would bring React into the worker. */
export const QUERY_TABLES = Object.values(
  import.meta.glob<QueryTable>('../../features/*/queries/index.ts', { eager: true, import: 'QUERIES' }),
);
