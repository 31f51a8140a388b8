import '../../kernel/no-eval.ts';
import { expose } from 'comlink';
import { createGameService } from './game.ts';

expose(createGameService());
