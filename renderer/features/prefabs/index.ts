import { Component } from 'lucide-react';
import type { Feature } from '../../kernel/feature.ts';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { prefabCommands } from './commands.tsx';
import { instanceInspectors } from './InstanceInspector.tsx';
import { PrefabBar } from './PrefabBar.tsx';
import { PrefabOptions } from './PrefabOptions.tsx';
import { prefabsPanel } from './PrefabsPanel.tsx';
import { placePrefabTool } from './tools/place-prefab.ts';
import { PLACE_PREFAB } from './view.ts';

export const prefabsFeature: Feature = {
  commands: prefabCommands,
  tools: toolSection(30, [
    {
      id: PLACE_PREFAB,
      label: 'Place prefab',
      icon: Component,
      key: 'Shift+B',
      start: placePrefabTool,
      hasNoButton: true,
      Options: PrefabOptions,
    },
  ]),
  panels: [prefabsPanel],
  inspectors: instanceInspectors,
  widgets: [{ id: 'prefab', location: 'map', order: 70, Content: PrefabBar }],
};
