// React Flow is an eighth of the editor's code, so it loads only when one of these is first opened.
import { lazy } from 'react';
import type { PanelEntry } from '../../../kernel/panel.ts';

export const behavioursPanel: PanelEntry = {
  id: 'behaviours',
  order: 120,
  title: 'Behaviours',
  slot: 'dock',
  isTall: true,
  Content: lazy(async () => ({ default: (await import('./BehavioursPanel.tsx')).Behaviours })),
};

export const treesPanel: PanelEntry = {
  id: 'trees',
  order: 130,
  title: 'Decision trees',
  slot: 'dock',
  isTall: true,
  Content: lazy(async () => ({ default: (await import('./TreesPanel.tsx')).Trees })),
};
