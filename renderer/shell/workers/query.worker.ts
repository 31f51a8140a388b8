import '../../kernel/no-eval.ts';
import { expose } from 'comlink';
import { createQueryServer } from '../../kernel/workers/server.ts';
import { QUERY_TABLES } from './query-tables.ts';

expose(createQueryServer(QUERY_TABLES));
