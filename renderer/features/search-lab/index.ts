import type { Feature } from '../../kernel/feature.ts';
import { searchNodesOverlay, searchPathOverlay } from './overlays.ts';
import { searchLabPanel } from './SearchLabPanel.tsx';

export const searchLabFeature: Feature = {
  overlays: [searchNodesOverlay, searchPathOverlay],
  panels: [searchLabPanel],
};
