import type { LiveMesh } from '../../bake/live-mesh.ts';
import { CostField } from '../ground/cost-field.ts';
import { newRules } from '../rules.ts';
import type { World } from '../world/world.ts';

/** The mesh as the index knows it: every door open, and all ground at one rate. */
export function openField(world: World, live: LiveMesh): CostField {
  const { surface, radius } = live;
  const rates = new Map(world.project.areaTypes.map(({ id }) => [id, 1]));
  return new CostField(
    world,
    surface,
    newRules({ radius, surfaces: [surface], rates, keys: new Set(), unlocked: true }),
    live,
  );
}
