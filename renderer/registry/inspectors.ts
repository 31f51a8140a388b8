import type { Inspector } from '../panels/inspectors/inspector.ts';
import { layerInspector } from '../panels/inspectors/LayerInspector.tsx';
import { objectInspector } from '../panels/objects/ObjectInspector.tsx';

export const INSPECTORS: readonly Inspector[] = [
  // The Properties panel shows the first that applies.
  objectInspector,
  layerInspector,
];
