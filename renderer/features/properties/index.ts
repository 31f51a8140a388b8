import type { Feature } from '../../kernel/feature.ts';
import { inspectorPanel } from './InspectorPanel.tsx';

export { focusName } from './InspectorPanel.tsx';
export { PropertiesEditor } from './PropertiesEditor.tsx';

export const propertiesFeature: Feature = {
  panels: [inspectorPanel],
};
