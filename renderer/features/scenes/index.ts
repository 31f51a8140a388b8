import type { Feature } from '../../kernel/feature.ts';
import { sceneCommands } from './commands.tsx';
import { scenesPanel } from './ScenesPanel.tsx';
import { revealShownScene } from './view.ts';

export { filterScenes } from './scene-rows.ts';

export const scenesFeature: Feature = {
  commands: sceneCommands,
  panels: [scenesPanel],
  start: revealShownScene,
};
