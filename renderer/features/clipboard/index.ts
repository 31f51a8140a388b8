import type { Feature } from '../../kernel/feature.ts';
import { clipboardCommands } from './commands.ts';
import { dropStaleCopiedTiles } from './tile-clipboard.ts';

export const clipboardFeature: Feature = {
  commands: clipboardCommands,
  start: dropStaleCopiedTiles,
};
