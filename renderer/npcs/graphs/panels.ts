// React Flow is an eighth of the editor's code, so it loads only when one of these is first opened.
import { lazy } from 'react';
import type { PanelEntry } from '../../shell/panel.ts';

export const behavioursPanel: PanelEntry = {
  id: 'behaviours',
  title: 'Behaviours',
  slot: 'dock',
  isTall: true,
  Content: lazy(async () => ({ default: (await import('./BehavioursPanel.tsx')).Behaviours })),
};

export const treesPanel: PanelEntry = {
  id: 'trees',
  title: 'Decision trees',
  slot: 'dock',
  isTall: true,
  Content: lazy(async () => ({ default: (await import('./TreesPanel.tsx')).Trees })),
};
