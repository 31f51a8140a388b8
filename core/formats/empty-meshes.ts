import type { BakedProject, MeshData } from '../bake/mesh-data.ts';
import type { AgentType } from '../scene/project.ts';

function hasGround({ radius, surfaces, forbiddenAreas }: AgentType, mesh: MeshData): boolean {
  const isOwn = mesh.radius === radius && surfaces.includes(mesh.surface);
  return isOwn && mesh.regionArea.some((area) => !forbiddenAreas.includes(area));
}

/** A sentence for each agent type that has no ground in any scene. A boat may well have none in most. */
export function emptyMeshWarnings({ project, scenes }: BakedProject): string[] {
  return project.agentTypes
    .filter((agent) => !scenes.some(({ meshes }) => meshes.some((mesh) => hasGround(agent, mesh))))
    .map(({ name }) => `The agent type "${name}" has nowhere to stand in this export.`);
}
