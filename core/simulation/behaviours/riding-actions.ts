import type { TargetArgument } from '../../scene/npcs/targets.ts';
import type { Reference } from '../../scene/references/reference.ts';
import { LiveNpc, type Target } from '../live-npc.ts';
import { dismount, findDismountPoint, hasFreeSeat, isAboard, mount } from '../riding.ts';
import { isWithinReach } from '../walking/pursuit.ts';
import type { ActionHandlers } from './handlers.ts';
import { chaseUntil } from './moving-actions.ts';
import { gapTo, knowsArea, targetsOf } from './targets.ts';
import { fail, type Task } from './tasks.ts';

/** Walks up to the nearest NPC that matches `target` and passes `suits`. */
function* approach(
  npc: LiveNpc,
  target: TargetArgument,
  reach: number,
  suits: (other: LiveNpc) => boolean,
): Task<Target> {
  const find = () =>
    targetsOf(npc, target)
      .filter((other) => other instanceof LiveNpc && suits(other))
      .sort((a, b) => gapTo(npc, a) - gapTo(npc, b) || 0)
      .at(0) ?? null;
  const isThere = (other: Target) => other instanceof LiveNpc && isWithinReach(npc.walker, other.walker, reach);
  const found = yield* chaseUntil(npc, find, reach, isThere);
  npc.stop();
  return found;
}

function* putDown(npc: LiveNpc, rider: LiveNpc, reach: number, area: Reference): Task {
  while (rider.carrier) {
    const landing = area === '' || knowsArea(npc, area) ? findDismountPoint(rider, reach, area) : null;
    npc.blackboard.hasFailed = !landing;
    if (landing) dismount(rider, landing);
    else yield* fail(npc, 0.3);
  }
}

export const RIDING_ACTIONS = {
  *board(npc, { vehicle, reach }) {
    if (targetsOf(npc, vehicle).some((other) => other === npc.carrier)) return;
    const found = yield* approach(npc, vehicle, reach, (other) => hasFreeSeat(other) && !isAboard(other, npc));
    if (found instanceof LiveNpc) mount(npc, found, false);
  },

  leave: (npc, { reach, area }) => putDown(npc, npc, reach, area),

  *carry(npc, { target, reach }) {
    const targets = targetsOf(npc, target);
    if (targets.length === 1 && npc.riders.some((rider) => rider === targets[0])) return;
    const found = yield* approach(npc, target, reach, (other) => !other.isCarried && !isAboard(npc, other));
    if (found instanceof LiveNpc) mount(found, npc, true);
    npc.blackboard.target = found;
  },

  *drop(npc, { reach, area }) {
    for (const load of npc.riders.filter(({ isCarried }) => isCarried)) yield* putDown(npc, load, reach, area);
  },
} satisfies Partial<ActionHandlers>;
