import type { Feature } from '../../kernel/feature.ts';
import { BakeWidget, bakePanel } from './BakePanel.tsx';
import { meshCommands } from './mesh/commands.ts';
import { Legend } from './mesh/Legend.tsx';
import { meshOverlay } from './mesh/mesh-overlay.ts';
import { meshAnalysisOf } from './mesh-analysis.ts';
import { navigationPanel } from './NavigationPanel.tsx';
import { navigationOf } from './navigation.ts';
import { navigationCommands } from './route/commands.ts';
import { routeEndsOverlay } from './route/ends-overlay.ts';
import { routeFailureOverlay } from './route/failure-overlay.ts';
import { routeEndHandle } from './route/route-ends.ts';
import { routeOverlay } from './route/route-overlay.ts';
import { navigationTools } from './route/tool-entries.tsx';
import { BakeActivity, RouteSummary } from './status.tsx';

export { AgentChoice } from './NavigationPanel.tsx';
export { type Navigation, navigationOf } from './navigation.ts';
export { drawRoute } from './route/route-overlay.ts';
export { navigationView } from './view.ts';

export const navigationFeature: Feature = {
  commands: [...navigationCommands, ...meshCommands],
  tools: navigationTools,
  mapHandles: [routeEndHandle],
  overlays: [meshOverlay, routeOverlay, routeEndsOverlay, routeFailureOverlay],
  panels: [navigationPanel, bakePanel],
  widgets: [
    { id: 'legend', location: 'map', order: 30, Content: Legend },
    { id: 'bake', location: 'map', order: 50, Content: BakeWidget },
    { id: 'baking', location: 'status-bar', order: 20, Content: BakeActivity },
    { id: 'route', location: 'status-bar', order: 30, Content: RouteSummary },
  ],
  start(editor) {
    navigationOf(editor);
    meshAnalysisOf(editor);
  },
};
