import type { World } from '../world.ts';
import { type MeshChanges, meshChanges } from './mesh-changes.ts';

/** What has changed in the meshes of every agent type, by its id. */
export function bodySizes(world: World, { visit }: { visit: number }): [agentId: number, changes: MeshChanges][] {
  const { agentTypes } = world.project;
  world.bakeFor(agentTypes);
  return agentTypes.map(({ id, name }) => [id, meshChanges(world, { agent: name, viewer: `size ${id}`, visit })]);
}
