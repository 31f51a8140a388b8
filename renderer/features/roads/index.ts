import { Signpost } from 'lucide-react';
import type { Feature } from '../../kernel/feature.ts';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { roadsOverlay } from './roads-overlay.ts';
import { waypointTool } from './waypoint-tool.ts';

export const roadsFeature: Feature = {
  tools: toolSection(40, [
    {
      id: 'waypoint',
      label: 'Waypoints and roads',
      icon: Signpost,
      key: 'W',
      start: waypointTool,
      keepsSelection: true,
    },
  ]),
  overlays: [roadsOverlay],
};
