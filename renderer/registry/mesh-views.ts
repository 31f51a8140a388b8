import { areasView } from '../canvas/mesh-views/areas.ts';
import type { MeshViewEntry } from '../canvas/mesh-views/mesh-view.ts';
import { sizesView } from '../canvas/mesh-views/sizes.ts';
import { islandsView, regionsView } from '../canvas/mesh-views/structure.ts';
import type { MeshView } from '../document/view.ts';

export const MESH_VIEWS: Readonly<Record<MeshView, MeshViewEntry>> = {
  areas: areasView,
  regions: regionsView,
  islands: islandsView,
  sizes: sizesView,
};

export const MESH_VIEW_IDS = Object.keys(MESH_VIEWS) as MeshView[];
