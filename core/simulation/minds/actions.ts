import type { Actor } from '../actor.ts';
import { MOVING_ACTIONS } from './moving-actions.ts';
import type { Performers } from './performers.ts';
import { RIDING_ACTIONS } from './riding-actions.ts';
import { ROAD_ACTIONS } from './road-actions.ts';
import { findNpc, findTarget, gapTo } from './targets.ts';
import { pause } from './tasks.ts';
import type { ValueStore } from './values.ts';

const SHARED = 'unit.';

/** Where a value of that name is kept, and its name there. An NPC with no unit keeps shared ones itself. */
export function storeOf({ unit, values }: Actor, name: string): [ValueStore, string] {
  return unit && name.startsWith(SHARED) ? [unit.values, name.slice(SHARED.length)] : [values, name];
}

export const PERFORMERS: Performers = {
  ...MOVING_ACTIONS,
  ...RIDING_ACTIONS,
  ...ROAD_ACTIONS,

  wait: (actor, { seconds, extra }) => pause(actor, seconds + (extra ? extra * actor.cast.random() : 0)),

  *drain(actor, { name, rate }) {
    for (;;) {
      yield;
      const [store, key] = storeOf(actor, name);
      store.add(key, -rate * actor.mind.seconds);
    }
  },

  stop(actor) {
    actor.stop();
  },

  setSpeed({ walker, ownSpeed }, { times }) {
    walker.speed = (ownSpeed ?? walker.agent.speed) * Math.max(0, times);
  },

  setValue(actor, { name, operation, value }) {
    const [store, key] = storeOf(actor, name);
    if (operation === 'set') store.set(key, value);
    else if (typeof value === 'number') store.add(key, value);
  },

  setStatus(actor, { status, on, target }) {
    findNpc(actor, target)?.statuses[on ? 'add' : 'delete'](status);
  },

  remember(actor, { target }) {
    actor.mind.target = findTarget(actor, target);
  },

  send(actor, { event, to, within }) {
    const isMeant = {
      unit: (other: Actor) => other.unit !== null && other.unit === actor.unit,
      target: (other: Actor) => other === actor.mind.target,
      faction: (other: Actor) => other.faction === actor.faction,
      everyone: () => true,
      game: () => false,
    }[to];
    for (const other of actor.cast.npcs) {
      if (other !== actor && isMeant(other) && (within <= 0 || gapTo(actor, other) <= within)) {
        other.mind.hear(event, actor);
      }
    }
    actor.report({ type: 'event', event });
  },
};
