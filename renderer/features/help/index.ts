import type { Feature } from '../../kernel/feature.ts';
import { helpCommands } from './commands.tsx';

export const helpFeature: Feature = {
  commands: helpCommands,
};
