import { PANELS } from '../registry/panels.ts';
import { showPanel } from '../shell/panel.ts';
import { menuSection } from './command.ts';

export const panelCommands = menuSection(
  'View',
  30,
  PANELS.map((panel) => ({
    id: `panel.${panel.id}`,
    label: `Show ${panel.title} panel`,
    unlisted: panel.slot !== 'dock',
    duringGesture: true,
    run: (editor) => showPanel(editor, panel),
  })),
);
