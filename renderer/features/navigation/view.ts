import type { Point } from '../../../core/geometry/point.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export interface RouteEnds {
  start: Point;
  goal: Point | null;
}

/** What the navmesh is coloured by. */
export type MeshView = 'areas' | 'regions' | 'islands' | 'sizes';

interface NavigationView {
  route: RouteEnds | null;
  meshView: MeshView;
  /** Nothing is baked or checked until the user resumes. */
  bakeCancelled: boolean;
}

export const navigationView = defineViewSlice<NavigationView>(
  { route: null, meshView: 'areas', bakeCancelled: false },
  { withScene: ['route'], withProject: ['bakeCancelled'] },
);
