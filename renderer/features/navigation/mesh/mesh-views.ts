import type { MeshView } from '../view.ts';
import { areasView } from './areas.ts';
import type { MeshViewEntry } from './mesh-view.ts';
import { sizesView } from './sizes.ts';
import { islandsView, regionsView } from './structure.ts';

export const MESH_VIEWS: Readonly<Record<MeshView, MeshViewEntry>> = {
  areas: areasView,
  regions: regionsView,
  islands: islandsView,
  sizes: sizesView,
};

export const MESH_VIEW_IDS = Object.keys(MESH_VIEWS) as MeshView[];
