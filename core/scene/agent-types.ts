import type { AgentType, Project, Surface } from './project.ts';
import { findReferred, type Reference } from './references/reference.ts';

/** An empty reference means the project's first. */
export function agentTypeOf({ agentTypes }: Pick<Project, 'agentTypes'>, reference: Reference): AgentType | undefined {
  return reference === '' ? agentTypes.at(0) : findReferred(agentTypes, reference);
}

/** Whether any surface that the agent type uses passes over solids. */
export function flies(agent: AgentType, surfaces: readonly Surface[]): boolean {
  return surfaces.some(({ id, overSolids }) => overSolids && agent.surfaces.includes(id));
}
