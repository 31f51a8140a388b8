// React Flow is an eighth of the editor's code, so it loads only when one of these is first opened.
import { lazy } from 'react';
import type { PanelEntry } from '../../../kernel/panel.ts';
import { deleteChosen } from '../behaviour-edits.ts';
import { deleteChosenBranch } from '../tree-edits.ts';

export const behavioursPanel: PanelEntry = {
  id: 'behaviours',
  order: 120,
  title: 'Behaviours',
  slot: 'dock',
  isTall: true,
  ownsKeys: true,
  onDelete: deleteChosen,
  Content: lazy(async () => ({ default: (await import('./BehavioursPanel.tsx')).Behaviours })),
};

export const treesPanel: PanelEntry = {
  id: 'trees',
  order: 130,
  title: 'Decision trees',
  slot: 'dock',
  isTall: true,
  ownsKeys: true,
  onDelete: deleteChosenBranch,
  Content: lazy(async () => ({ default: (await import('./TreesPanel.tsx')).Trees })),
};
