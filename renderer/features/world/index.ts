import type { Feature } from '../../kernel/feature.ts';
import { worldCommands } from './commands.tsx';

export const worldFeature: Feature = { commands: worldCommands };
