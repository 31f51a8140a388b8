import type { Feature } from '../../kernel/feature.ts';
import { historyCommands } from './history.ts';

export const historyFeature: Feature = {
  commands: historyCommands,
};
