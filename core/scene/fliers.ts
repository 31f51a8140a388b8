import type { AgentType, Surface } from './project.ts';

/** Whether any surface that the agent type uses passes over solids. */
export function flies(agent: AgentType, surfaces: readonly Surface[]): boolean {
  return surfaces.some(({ id, overSolids }) => overSolids && agent.surfaces.includes(id));
}
