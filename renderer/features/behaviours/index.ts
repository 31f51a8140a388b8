import type { Feature } from '../../kernel/feature.ts';
import { detailsPanel } from './forms/DetailsPanel.tsx';
import { behavioursPanel, treesPanel } from './graphs/panels.ts';

export const behavioursFeature: Feature = {
  panels: [detailsPanel, behavioursPanel, treesPanel],
};
