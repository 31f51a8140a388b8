import type { LiveMesh } from '../../bake/live-mesh.ts';
import { CostField } from '../ground/cost-field.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import { newRules } from '../rules.ts';

/** The mesh as the index knows it: every door open, and all ground at one rate. */
export function openField(navScene: NavScene, live: LiveMesh): CostField {
  const { surface, radius } = live;
  const rates = new Map(navScene.project.areaTypes.map(({ id }) => [id, 1]));
  return new CostField(
    navScene,
    surface,
    newRules({ radius, surfaces: [surface], rates, keys: new Set(), unlocked: true }),
    live,
  );
}
