import type { Feature } from '../../kernel/feature.ts';
import { artOverlay } from './art-overlay.ts';
import { viewCommands } from './commands.ts';
import { boundsOverlay, gridOverlay } from './grid-overlay.ts';
import { handlesOverlay } from './handles-overlay.ts';
import { Minimap } from './Minimap.tsx';
import { PointerPosition } from './PointerPosition.tsx';
import { previewOverlay } from './preview-overlay.ts';
import { ZoomControls } from './ZoomControls.tsx';

export const mapFeature: Feature = {
  commands: viewCommands,
  overlays: [artOverlay, boundsOverlay, gridOverlay, previewOverlay, handlesOverlay],
  widgets: [
    { id: 'zoom', location: 'map', order: 20, Content: ZoomControls },
    { id: 'minimap', location: 'map', order: 40, Content: Minimap },
    { id: 'pointer', location: 'status-bar', order: 40, Content: PointerPosition },
  ],
};
