import { Actor, type Target } from '../actor.ts';
import { dismount, hasFreeSeat, isAboard, landingFor, mount } from '../riding.ts';
import { isWithinReach } from '../walking/pursuit.ts';
import { keepAfter } from './moving-actions.ts';
import type { Performers } from './performers.ts';
import { gapTo, knowsArea, targetsOf } from './targets.ts';
import { fail, type Task } from './tasks.ts';

/** Walks up to the nearest NPC that the target can mean and that suits. */
function* approach(actor: Actor, target: string, reach: number, suits: (other: Actor) => boolean): Task<Target> {
  const find = () =>
    targetsOf(actor, target)
      .filter((other) => other instanceof Actor && suits(other))
      .sort((a, b) => gapTo(actor, a) - gapTo(actor, b) || 0)
      .at(0) ?? null;
  const isThere = (other: Target) => other instanceof Actor && isWithinReach(actor.walker, other.walker, reach);
  const found = yield* keepAfter(actor, find, reach, isThere);
  actor.stop();
  return found;
}

function* putDown(actor: Actor, rider: Actor, reach: number, area: string): Task {
  while (rider.carrier) {
    const landing = area && !knowsArea(actor, area) ? null : landingFor(rider, reach, area);
    actor.mind.hasFailed = !landing;
    if (landing) dismount(rider, landing);
    else yield* fail(actor, 0.3);
  }
}

export const RIDING_ACTIONS = {
  *board(actor, { vehicle, reach }) {
    if (targetsOf(actor, vehicle).some((other) => other === actor.carrier)) return;
    const found = yield* approach(actor, vehicle, reach, (other) => hasFreeSeat(other) && !isAboard(other, actor));
    if (found instanceof Actor) mount(actor, found, false);
  },

  leave: (actor, { reach, area }) => putDown(actor, actor, reach, area),

  *carry(actor, { target, reach }) {
    const targets = targetsOf(actor, target);
    if (targets.length === 1 && actor.riders.some((rider) => rider === targets[0])) return;
    const found = yield* approach(actor, target, reach, (other) => !other.isLoad && !isAboard(actor, other));
    if (found instanceof Actor) mount(found, actor, true);
    actor.mind.target = found;
  },

  *drop(actor, { reach, area }) {
    for (const load of actor.riders.filter(({ isLoad }) => isLoad)) yield* putDown(actor, load, reach, area);
  },
} satisfies Partial<Performers>;
