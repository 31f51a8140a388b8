import { autoTilesFeature } from '../features/auto-tiles/index.ts';
import { behavioursFeature } from '../features/behaviours/index.ts';
import { clipboardFeature } from '../features/clipboard/index.ts';
import { helpFeature } from '../features/help/index.ts';
import { historyFeature } from '../features/history/index.ts';
import { insightsFeature } from '../features/insights/index.ts';
import { layersFeature } from '../features/layers/index.ts';
import { mapFeature } from '../features/map/index.ts';
import { mergeReportFeature } from '../features/merge-report/index.ts';
import { messagesFeature } from '../features/messages/index.ts';
import { navigationFeature } from '../features/navigation/index.ts';
import { npcsFeature } from '../features/npcs/index.ts';
import { objectTypesFeature } from '../features/object-types/index.ts';
import { objectsFeature } from '../features/objects/index.ts';
import { playFeature } from '../features/play/index.ts';
import { prefabsFeature } from '../features/prefabs/index.ts';
import { problemsFeature } from '../features/problems/index.ts';
import { projectFeature } from '../features/project/index.ts';
import { propertiesFeature } from '../features/properties/index.ts';
import { roadsFeature } from '../features/roads/index.ts';
import { scenesFeature } from '../features/scenes/index.ts';
import { searchLabFeature } from '../features/search-lab/index.ts';
import { selectionFeature } from '../features/selection/index.ts';
import { settingsFeature } from '../features/settings/index.ts';
import { tilesFeature } from '../features/tiles/index.ts';
import { worldFeature } from '../features/world/index.ts';
import type { Feature } from '../kernel/feature.ts';

/**
 * Every feature of the editor. Their order matters only for ties: among commands or tools of one section,
 * and among commands that share a key, where the first that is enabled runs.
 */
export const FEATURES: readonly Feature[] = [
  projectFeature,
  settingsFeature,
  historyFeature,
  clipboardFeature,
  propertiesFeature,
  scenesFeature,
  worldFeature,
  layersFeature,
  tilesFeature,
  selectionFeature,
  autoTilesFeature,
  objectsFeature,
  objectTypesFeature,
  prefabsFeature,
  mapFeature,
  problemsFeature,
  navigationFeature,
  insightsFeature,
  searchLabFeature,
  roadsFeature,
  npcsFeature,
  behavioursFeature,
  playFeature,
  mergeReportFeature,
  messagesFeature,
  helpFeature,
];
