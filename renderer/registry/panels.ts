import { detailsPanel } from '../npcs/forms/DetailsPanel.tsx';
import { behavioursPanel, treesPanel } from '../npcs/graphs/panels.ts';
import { inspectorPanel } from '../panels/InspectorPanel.tsx';
import { layersPanel } from '../panels/LayersPanel.tsx';
import { messagesPanel } from '../panels/MessagesPanel.tsx';
import { bakePanel } from '../panels/navigation/BakePanel.tsx';
import { navigationPanel } from '../panels/navigation/NavigationPanel.tsx';
import { problemsPanel } from '../panels/navigation/ProblemsPanel.tsx';
import { objectsPanel } from '../panels/objects/ObjectsPanel.tsx';
import { scenesPanel } from '../panels/ScenesPanel.tsx';
import { tilesetPanel } from '../panels/tileset/TilesetPanel.tsx';
import { npcsPanel } from '../play/NpcsPanel.tsx';
import { playLogPanel } from '../play/PlayLog.tsx';
import { searchLabPanel } from '../search-lab/SearchLabPanel.tsx';
import type { PanelEntry } from '../shell/panel.ts';

export const PANELS: readonly PanelEntry[] = [
  // Panels that share a slot become its tabs, in this order.
  scenesPanel,
  layersPanel,
  inspectorPanel,
  navigationPanel,
  bakePanel,
  tilesetPanel,
  npcsPanel,
  detailsPanel,
  problemsPanel,
  objectsPanel,
  searchLabPanel,
  behavioursPanel,
  treesPanel,
  playLogPanel,
  messagesPanel,
];
