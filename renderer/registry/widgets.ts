import type { ComponentType } from 'react';
import { ZoomControls } from '../canvas/ZoomControls.tsx';

/** What floats over the map. Each has the class `map-widget` and places itself. */
export const MAP_WIDGETS: Readonly<Record<string, ComponentType>> = {
  zoom: ZoomControls,
};
