import '../editor/no-eval.ts';
import { expose } from 'comlink';
import { createService } from './service.ts';

/** A second's work, which is then also how long a cancelled bake may run on. */
const SLICES_AHEAD = 10;

expose(createService(SLICES_AHEAD));
