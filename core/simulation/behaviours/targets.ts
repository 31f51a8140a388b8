import { distance } from '../../geometry/point.ts';
import type { Point } from '../../navigation/types.ts';
import { findObject } from '../../scene/find-object.ts';
import { hasHostility, isHostileToPlayer, PLAYER } from '../../scene/npcs/hostility.ts';
import {
  addressesFor,
  type ObjectTarget,
  parseTarget,
  printTarget,
  TARGET_OBJECT_KINDS,
  type TargetArgument,
  type TargetName,
} from '../../scene/npcs/targets.ts';
import { objectCentre } from '../../scene/placement.ts';
import type { Reference } from '../../scene/references/reference.ts';
import { LiveNpc, type Target } from '../live-npc.ts';
import type { SceneLocation } from '../scenes/location.ts';
import type { SimScene } from '../scenes/sim-scene.ts';

/** The first of the target's objects that exists, for this NPC. */
function objectOf({ walker, simulation }: LiveNpc, target: ObjectTarget) {
  for (const { scene, object } of addressesFor(target, walker.simScene.navScene.scene.id)) {
    const simScene = simulation.simScenes.find(scene);
    const placed = simScene && findObject(simScene.navScene.scene, object, TARGET_OBJECT_KINDS[target.kind]);
    if (placed) return { simScene, placed };
  }
  return null;
}

/** The target as text, which is how games get it. */
export function targetText(npc: LiveNpc, target: TargetArgument): string {
  if (typeof target === 'string') return target;
  const name = 'objects' in target ? objectOf(npc, target)?.placed.object.name : undefined;
  return printTarget({ kind: target.kind, name: name ?? '' });
}

function locationsOf(npc: LiveNpc, target: ObjectTarget): Target[] {
  const found = objectOf(npc, target);
  if (!found) npc.blackboard.reportMissing(`${target.kind === 'object' ? 'an object' : 'a waypoint'} that was deleted`);
  return found ? [{ simScene: found.simScene, ...objectCentre(found.placed) }] : [];
}

/** Those that the spawns made, and those that the game has added under a spawn's name. */
function npcsOf(npc: LiveNpc, target: ObjectTarget): Target[] {
  const isMeant = ({ spawn, name }: LiveNpc) =>
    spawn
      ? target.objects.some(({ scene, object }) => scene === spawn.scene && object === spawn.object)
      : name !== '' && name === objectOf(npc, target)?.placed.object.name;
  return npc.simulation.npcs.filter((other) => other !== npc && isMeant(other));
}

/** Every target that the argument matches, for this NPC. */
export function targetsOf(npc: LiveNpc, given: TargetArgument): Target[] {
  if (typeof given === 'object' && 'objects' in given)
    return given.kind === 'npc' ? npcsOf(npc, given) : locationsOf(npc, given);
  const parsed = parseTarget(targetText(npc, given));
  if (!parsed) return [];
  const test = npcTest(npc, parsed);
  if (test) return npc.simulation.npcs.filter((other) => other !== npc && test(other));
  const target = singleTarget(npc, parsed);
  return target && !(target instanceof LiveNpc && target.walker.isRemoved) ? [target] : [];
}

/** The nearest matching target. Targets in the NPC's own scene come before all others. */
export function findTarget(npc: LiveNpc, given: TargetArgument): Target | null {
  let nearest: Target | null = null;
  let least = Infinity;
  for (const target of targetsOf(npc, given)) {
    const gap = gapTo(npc, target);
    if (nearest && gap >= least) continue;
    nearest = target;
    least = gap;
  }
  return nearest;
}

export function findNpc(npc: LiveNpc, given: TargetArgument): LiveNpc | null {
  const target = findTarget(npc, given);
  return target instanceof LiveNpc ? target : null;
}

/** The distance from the NPC's edge to the target's edge. Infinity if they are in different scenes. */
export function gapTo({ walker: { simScene, body } }: LiveNpc, target: Target): number {
  if (!(target instanceof LiveNpc))
    return target.simScene === simScene ? distance(body, target) - body.radius : Infinity;
  return target.walker.simScene === simScene
    ? distance(body, target.walker.body) - body.radius - target.radius
    : Infinity;
}

/** Looks in the NPC's own scene first, and opens the others only if it must. */
export function findInScenes(
  { walker, simulation }: LiveNpc,
  find: (simScene: SimScene) => Point | null | undefined,
): SceneLocation | null {
  for (const name of [walker.simScene.name, ...simulation.simScenes.directory.sceneNames]) {
    const simScene = simulation.simScenes.find(name);
    const point = simScene && find(simScene);
    if (point) return { simScene, x: point.x, y: point.y };
  }
  return null;
}

/** Reports an area type that the project does not have. */
export function knowsArea({ walker, blackboard }: LiveNpc, area: Reference): area is string {
  const isKnown = walker.simScene.navScene.project.areaTypes.some(({ name }) => name === area);
  if (!isKnown) blackboard.reportMissing(`the area type "${area}", which does not exist`);
  return isKnown;
}

function npcTest(npc: LiveNpc, { kind, name }: TargetName): ((other: LiveNpc) => boolean) | null {
  switch (kind) {
    case 'hostile': {
      const { rules } = npc.simulation;
      if (hasHostility(rules)) return ({ faction }) => npc.walker.body.enemies?.has(faction) ?? false;
      return (other) =>
        (other.name.toLowerCase() === PLAYER || other.statuses.has(PLAYER)) &&
        isHostileToPlayer(rules, npc.faction, other.faction);
    }
    case 'npc':
      return (other) => other.name === name;
    case 'role':
      return ({ unit, unitRole }) => unit === npc.unit && unitRole === name;
    case 'status':
      return ({ statuses }) => statuses.has(name);
    case 'faction':
      return ({ faction }) => faction === name;
    default:
      return null;
  }
}

function singleTarget(npc: LiveNpc, { kind, name }: TargetName): Target | null {
  switch (kind) {
    case 'target':
    case 'order':
    case 'sender':
      return npc.blackboard[kind];
    case 'home':
    case 'carrier':
      return npc[kind];
    case 'load':
      return npc.riders.find(({ isCarried }) => isCarried) ?? null;
    case 'waypoint':
    case 'object': {
      const location = findInScenes(npc, ({ navScene }) => {
        const placed = findObject(navScene.scene, name, TARGET_OBJECT_KINDS[kind]);
        return placed && objectCentre(placed);
      });
      if (!location) npc.blackboard.reportMissing(`the ${kind} "${name}", which no scene has`);
      return location;
    }
    default:
      return npc;
  }
}
