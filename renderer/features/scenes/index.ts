import type { Feature } from '../../kernel/feature.ts';
import { sceneCommands } from './commands.tsx';
import { scenesPanel } from './ScenesPanel.tsx';

export const scenesFeature: Feature = {
  commands: sceneCommands,
  panels: [scenesPanel],
};
