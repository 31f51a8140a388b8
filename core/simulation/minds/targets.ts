import { distance } from '../../geometry/point.ts';
import type { Point } from '../../navigation/types.ts';
import { parseTarget, type TargetName } from '../../scene/npcs/targets.ts';
import { Actor, type Target } from '../actor.ts';
import type { Site } from '../stage/site.ts';
import type { Stage } from '../stage/stage.ts';

/** All that the text can mean for this NPC. */
export function targetsOf(actor: Actor, text: string): Target[] {
  const parsed = parseTarget(text);
  if (!parsed) return [];
  const test = npcTest(actor, parsed);
  if (test) return actor.cast.npcs.filter((other) => other !== actor && test(other));
  const target = singleTarget(actor, parsed);
  return target && !(target instanceof Actor && target.walker.isRemoved) ? [target] : [];
}

/** The nearest. One in the NPC's own scene is nearer than any other. */
export function findTarget(actor: Actor, text: string): Target | null {
  let nearest: Target | null = null;
  let least = Infinity;
  for (const target of targetsOf(actor, text)) {
    const gap = gapTo(actor, target);
    if (nearest && gap >= least) continue;
    nearest = target;
    least = gap;
  }
  return nearest;
}

export function findNpc(actor: Actor, text: string): Actor | null {
  const target = findTarget(actor, text);
  return target instanceof Actor ? target : null;
}

/** Edge to edge. Infinity across scenes. */
export function gapTo({ walker: { stage, body } }: Actor, target: Target): number {
  if (!(target instanceof Actor)) return target.stage === stage ? distance(body, target) - body.radius : Infinity;
  return target.walker.stage === stage ? distance(body, target.walker.body) - body.radius - target.radius : Infinity;
}

/** Looks in the NPC's own scene first, and opens the others only if it must. */
export function findInScenes({ walker, cast }: Actor, find: (stage: Stage) => Point | null | undefined): Site | null {
  for (const name of [walker.stage.name, ...cast.stages.directory.sceneNames]) {
    const stage = cast.stages.find(name);
    const point = stage && find(stage);
    if (point) return { stage, x: point.x, y: point.y };
  }
  return null;
}

/** Reports an area type that the project does not have. */
export function knowsArea({ walker, mind }: Actor, area: string): boolean {
  const isKnown = walker.stage.navScene.project.areaTypes.some(({ name }) => name === area);
  if (!isKnown) mind.complain(`the area type "${area}", which does not exist`);
  return isKnown;
}

function npcTest(actor: Actor, { kind, name }: TargetName): ((other: Actor) => boolean) | null {
  switch (kind) {
    case 'hostile':
      return ({ faction }) => actor.walker.body.enemies?.has(faction) ?? false;
    case 'npc':
      return (other) => other.name === name;
    case 'role':
      return ({ unit, unitRole }) => unit === actor.unit && unitRole === name;
    case 'status':
      return ({ statuses }) => statuses.has(name);
    case 'faction':
      return ({ faction }) => faction === name;
    default:
      return null;
  }
}

function singleTarget(actor: Actor, { kind, name }: TargetName): Target | null {
  switch (kind) {
    case 'target':
    case 'order':
    case 'sender':
      return actor.mind[kind];
    case 'home':
    case 'carrier':
      return actor[kind];
    case 'load':
      return actor.riders.find(({ isLoad }) => isLoad) ?? null;
    case 'waypoint':
    case 'object': {
      const site = findInScenes(actor, ({ objects }) =>
        kind === 'object' ? objects.find(name) : objects.network.named(name),
      );
      if (!site) actor.mind.complain(`the ${kind} "${name}", which no scene has`);
      return site;
    }
    default:
      return actor;
  }
}
