import '../../../kernel/no-eval.ts';
import { expose } from 'comlink';
import { createSimulator } from './simulator.ts';

expose(createSimulator());
