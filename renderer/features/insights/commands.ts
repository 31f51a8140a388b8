import { Crosshair, FastForward, RotateCcw, Trash2 } from 'lucide-react';
import { currentCamera } from '../../canvas/camera.ts';
import { type Command, menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { foldDock, showPanel } from '../../kernel/panel.ts';
import { PAGES } from './pages.ts';
import { hasStart } from './start.ts';
import { recordingOf } from './traffic/recording.ts';
import { INSIGHTS_PANEL, type Insight, insightsView, putStart, shownInsight } from './view.ts';

export function showInsight(editor: Editor, insight: Insight): void {
  insightsView(editor).setState({ insight, visited: null, isPlacing: false });
  showPanel(editor, INSIGHTS_PANEL);
}

const isSimulating = (editor: Editor) => recordingOf(editor).getState().isSimulating;

const unlisted: Omit<Command, 'menu' | 'section'>[] = [
  {
    id: 'insights.startHere',
    label: 'Put the start at the pointer',
    keywords: 'reach keys middle view',
    keys: ['Alt+G'],
    run(editor) {
      // With the pointer off the map, the keyboard alone can still say where: by moving the view.
      const at = editor.tools.getState().pointer?.at ?? currentCamera(editor);
      if (!hasStart(editor)) showInsight(editor, 'reach');
      putStart(editor, at);
    },
  },
  {
    id: 'insights.placeStart',
    label: 'Place the start with a click',
    icon: Crosshair,
    enabled: hasStart,
    checked: (editor) => insightsView(editor).getState().isPlacing,
    run: (editor) => insightsView(editor).setState(({ isPlacing }) => ({ isPlacing: !isPlacing })),
  },
  {
    id: 'insights.resetStart',
    label: "Use the level's own start",
    icon: RotateCcw,
    enabled: (editor) => hasStart(editor) && insightsView(editor).getState().start !== null,
    run: (editor) => insightsView(editor).setState({ start: null }),
  },
  {
    id: 'traffic.simulate',
    label: 'Simulate 10 minutes',
    keywords: 'traffic heat map',
    icon: FastForward,
    enabled: (editor) => !isSimulating(editor),
    run(editor) {
      showInsight(editor, 'traffic');
      return recordingOf(editor).simulate();
    },
  },
  {
    id: 'traffic.cancel',
    label: 'Cancel simulation',
    enabled: isSimulating,
    run: (editor) => recordingOf(editor).clear(),
  },
  {
    id: 'traffic.clear',
    label: 'Clear traffic',
    icon: Trash2,
    enabled: (editor) => recordingOf(editor).getState().recording !== null,
    run: (editor) => recordingOf(editor).clear(),
  },
];

export const insightCommands = menuSection('Navigation', 25, [
  ...PAGES.map(({ id, title, icon, keywords }) => ({
    id: `insights.${id}`,
    label: `Show ${title.toLowerCase()}`,
    keywords: `insights how the level plays ${keywords}`,
    icon,
    checked: (editor: Editor) => shownInsight(editor) === id,
    run: (editor: Editor) => (shownInsight(editor) === id ? foldDock(editor) : showInsight(editor, id)),
  })),
  ...unlisted.map((command) => ({ ...command, unlisted: true })),
]);
