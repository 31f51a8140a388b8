import type { Feature } from '../../kernel/feature.ts';
import { playCommands } from './commands.ts';
import { npcsPanel } from './NpcsPanel.tsx';
import { PlayClock, PlayControls } from './PlayControls.tsx';
import { playLogPanel } from './PlayLog.tsx';
import { playOverlay } from './play-overlay.ts';
import { playbackOf } from './playback-service.ts';
import { playTools } from './tool-entries.tsx';

export { LogLines } from './PlayLog.tsx';
export { playbackOf } from './playback-service.ts';
export type { LogEntry, NpcSnapshot } from './snapshot.ts';

export const playFeature: Feature = {
  commands: playCommands,
  tools: playTools,
  overlays: [playOverlay],
  panels: [npcsPanel, playLogPanel],
  widgets: [
    { id: 'play-controls', location: 'title-bar', order: 10, Content: PlayControls },
    { id: 'clock', location: 'map', order: 60, Content: PlayClock },
  ],
  start: playbackOf,
};
