import type { Project } from '../scene/project.ts';
import { Actor } from './actor.ts';
import type { LiveUnit } from './live-unit.ts';
import type { Stage } from './stage/stage.ts';

/** Brings an NPC up to date with an edited project. Returns false if its scene or its agent type is gone. */
export function followProject(actor: Actor, project: Project, units: readonly LiveUnit[], gone: Stage[]): boolean {
  const { walker, mind, faction } = actor;
  const old = walker.agent;
  const agent =
    project.agentTypes.find(({ name }) => name === old.name) ?? project.agentTypes.find(({ id }) => id === old.id);
  if (!agent || gone.includes(walker.stage)) return false;
  if (agent !== old) walker.wear(agent);
  if (agent.speed !== old.speed && actor.ownSpeed === null) walker.speed = agent.speed;

  const { goal } = walker;
  const isSurface = (name?: string) => project.surfaces.some((surface) => surface.name === name);
  if (goal && gone.includes(goal.stage)) walker.stop();
  else if (goal && !isSurface(goal.surface)) goal.surface = undefined;
  if (gone.includes(actor.home.stage)) actor.home = walker.site;
  if (!isSurface(actor.home.surface)) actor.home.surface = undefined;
  if (!isSurface(walker.post?.surface)) walker.post = null;
  if (!isSurface(walker.surface)) walker.surface = undefined;
  if (walker.flight && !isSurface(walker.flight.to.surface)) walker.flight.to.surface = undefined;
  for (const memory of ['target', 'order'] as const) {
    const target = mind[memory];
    if (target && !(target instanceof Actor) && gone.includes(target.stage)) mind[memory] = null;
    else if (target && !(target instanceof Actor) && !isSurface(target.surface)) target.surface = undefined;
  }
  walker.planRevision = -1;
  actor.faction = faction;
  actor.unit = units.find(({ name }) => name === actor.unitName) ?? null;
  actor.runner.followRules();
  return true;
}
