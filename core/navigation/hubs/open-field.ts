import type { LiveMesh } from '../../bake/live-mesh.ts';
import { CostField } from '../ground/cost-field.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import { newFilter } from '../query-filter.ts';

/** The mesh as the index sees it: every door is open, and all ground has the same rate. */
export function openField(navScene: NavScene, live: LiveMesh): CostField {
  const { surface, radius } = live;
  const rates = new Map(navScene.project.areaTypes.map(({ id }) => [id, 1]));
  return new CostField(
    navScene,
    surface,
    newFilter({ radius, surfaces: [surface], rates, keys: new Set(), unlocked: true }),
    live,
  );
}
