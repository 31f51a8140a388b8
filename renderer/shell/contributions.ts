import { type Command, menuSection } from '../kernel/commands/command.ts';
import { type Contributions, combineFeatures } from '../kernel/feature.ts';
import { isShown, type Overlay } from '../kernel/overlays/overlay.ts';
import { type PanelEntry, showPanel } from '../kernel/panel.ts';
import type { ToolEntry } from '../kernel/tools/tool-entry.ts';
import { FEATURES } from './features.ts';

const toolCommand = ({ id, label, icon, key, section }: ToolEntry): Command => ({
  id: `tool.${id}`,
  label,
  icon,
  keys: key ? [key] : [],
  menu: 'Tools',
  section,
  checked: ({ tools }) => tools.getState().toolId === id,
  run: ({ tools }) => tools.choose(id),
});

function overlayCommands(overlay: Overlay): Command[] {
  const { id, toggle } = overlay;
  if (!toggle) return [];
  return menuSection('View', 20, [
    {
      id: `overlay.${id}`,
      label: toggle.label,
      keywords: 'show hide toggle',
      icon: toggle.icon,
      keys: toggle.keys ? [toggle.keys] : [],
      duringGesture: true,
      checked: ({ view }) => isShown(overlay, view.getState()),
      run: ({ view }) => view.setState((now) => ({ overlays: { ...now.overlays, [id]: !isShown(overlay, now) } })),
    },
  ]);
}

const panelCommand = (panel: PanelEntry): Command => ({
  id: `panel.${panel.id}`,
  label: `Show ${panel.title} panel`,
  menu: 'View',
  section: 30,
  unlisted: panel.slot !== 'dock',
  duringGesture: true,
  run: (editor) => showPanel(editor, panel),
});

const combined = combineFeatures(FEATURES);

/** What the features add, with a command for each tool, overlay switch and panel. */
export const CONTRIBUTIONS: Contributions = {
  ...combined,
  commands: [
    ...combined.tools.map(toolCommand),
    ...combined.overlays.flatMap(overlayCommands),
    ...combined.panels.map(panelCommand),
    ...combined.commands,
  ],
};
