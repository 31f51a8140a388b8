import type { Feature } from '../../kernel/feature.ts';
import { problemCommands } from './commands.ts';
import { problemsPanel } from './ProblemsPanel.tsx';
import { problemsOf } from './problems.ts';
import { problemsOverlay } from './problems-overlay.ts';

export const problemsFeature: Feature = {
  commands: problemCommands,
  overlays: [problemsOverlay],
  panels: [problemsPanel],
  start: problemsOf,
};
