import type { Feature } from '../../kernel/feature.ts';
import { chokesOverlay, routesOverlay } from './chokes/chokes-overlay.ts';
import { insightCommands } from './commands.ts';
import { insightsPanel } from './InsightsPanel.tsx';
import { keysOverlay, stagesOverlay } from './keys/keys-overlay.ts';
import { contourLabelsOverlay, reachOverlay } from './reach/reach-overlay.ts';
import { startHandle, startOverlay } from './start.ts';
import { peakOverlay, trafficOverlay } from './traffic/traffic-overlay.ts';

export const insightsFeature: Feature = {
  commands: insightCommands,
  mapHandles: [startHandle],
  overlays: [
    reachOverlay,
    contourLabelsOverlay,
    routesOverlay,
    chokesOverlay,
    trafficOverlay,
    peakOverlay,
    stagesOverlay,
    keysOverlay,
    startOverlay,
  ],
  panels: [insightsPanel],
};
