import type { Call } from '../../scene/npcs/behaviours.ts';
import { ACTIONS } from '../../scene/npcs/vocabulary.ts';
import type { Actor } from '../actor.ts';
import { builtIn, ofGame } from './calling.ts';
import { MOVING_ACTIONS } from './moving-actions.ts';
import type { Performers } from './performers.ts';
import { RIDING_ACTIONS } from './riding-actions.ts';
import { ROAD_ACTIONS } from './road-actions.ts';
import { findNpc, findTarget, gapTo } from './targets.ts';
import { pause, type Task } from './tasks.ts';

const PERFORMERS: Performers = {
  ...MOVING_ACTIONS,
  ...RIDING_ACTIONS,
  ...ROAD_ACTIONS,

  wait: (actor, { seconds, extra }) => pause(actor, seconds + (extra ? extra * actor.cast.random() : 0)),

  *drain(actor, { name, rate }) {
    for (;;) {
      yield;
      const [store, key] = actor.storeOf(name);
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
    const [store, key] = actor.storeOf(name);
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

/** An action that is missing is passed over. */
export function* perform(actor: Actor, call: Call): Task {
  const own = builtIn(PERFORMERS, ACTIONS, call);
  if (own) return yield* own(actor) ?? [];
  const { options, rules } = actor.cast;
  const games = ofGame(actor, 'action', options.actions, rules.gameActions, call);
  while (games?.() === false) yield;
}
