import { layerInspector } from '../panels/inspectors/LayerInspector.tsx';
import type { Inspector } from '../panels/inspectors/inspector.ts';

export const INSPECTORS: readonly Inspector[] = [
  // The Properties panel shows the first that applies.
  layerInspector,
];
