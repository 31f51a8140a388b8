import type { Project } from '../scene/project.ts';
import { LiveNpc } from './live-npc.ts';
import type { LiveUnit } from './live-unit.ts';
import type { SimScene } from './scenes/sim-scene.ts';

/** Brings an NPC up to date with an edited project. Returns false if its scene or its agent type is gone. */
export function followProject(npc: LiveNpc, project: Project, units: readonly LiveUnit[], gone: SimScene[]): boolean {
  const { walker, blackboard, faction } = npc;
  const old = walker.agent;
  const agent =
    project.agentTypes.find(({ name }) => name === old.name) ?? project.agentTypes.find(({ id }) => id === old.id);
  if (!agent || gone.includes(walker.simScene)) return false;
  if (agent !== old) walker.setAgentType(agent);
  if (agent.speed !== old.speed && npc.ownSpeed === null) walker.speed = agent.speed;

  const { goal } = walker;
  const isSurface = (name?: string) => project.surfaces.some((surface) => surface.name === name);
  if (goal && gone.includes(goal.simScene)) walker.stop();
  else if (goal && !isSurface(goal.surface)) goal.surface = undefined;
  if (gone.includes(npc.home.simScene)) npc.home = walker.location;
  if (!isSurface(npc.home.surface)) npc.home.surface = undefined;
  if (!isSurface(walker.restPoint?.surface)) walker.restPoint = null;
  if (!isSurface(walker.surface)) walker.surface = undefined;
  if (walker.offMeshMove && !isSurface(walker.offMeshMove.to.surface)) walker.offMeshMove.to.surface = undefined;
  for (const memory of ['target', 'order'] as const) {
    const target = blackboard[memory];
    if (target && !(target instanceof LiveNpc) && gone.includes(target.simScene)) blackboard[memory] = null;
    else if (target && !(target instanceof LiveNpc) && !isSurface(target.surface)) target.surface = undefined;
  }
  walker.planRevision = -1;
  npc.faction = faction;
  npc.unit = units.find(({ name }) => name === npc.unitName) ?? null;
  npc.runner.followRules();
  return true;
}
