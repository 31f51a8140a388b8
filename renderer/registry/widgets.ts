import type { ComponentType } from 'react';
import { Legend } from '../canvas/Legend.tsx';
import { Minimap } from '../canvas/Minimap.tsx';
import { MapMenu } from '../canvas/objects/MapMenu.tsx';
import { ZoomControls } from '../canvas/ZoomControls.tsx';
import { BakeWidget } from '../panels/navigation/BakePanel.tsx';
import { PlayClock } from '../play/Transport.tsx';

/** What floats over the map. Each has the class `map-widget` and places itself. */
export const MAP_WIDGETS: Readonly<Record<string, ComponentType>> = {
  menu: MapMenu,
  zoom: ZoomControls,
  legend: Legend,
  minimap: Minimap,
  bake: BakeWidget,
  play: PlayClock,
};
