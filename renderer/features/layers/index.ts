import type { Feature } from '../../kernel/feature.ts';
import { layerCommands } from './commands.ts';
import { layerInspector } from './LayerInspector.tsx';
import { layersPanel } from './LayersPanel.tsx';

export { LayerFields } from './LayerInspector.tsx';

export const layersFeature: Feature = {
  commands: layerCommands,
  panels: [layersPanel],
  inspectors: [layerInspector],
};
