import type { Call } from '../../scene/npcs/behaviours.ts';
import { ACTIONS } from '../../scene/npcs/vocabulary.ts';
import type { LiveNpc } from '../live-npc.ts';
import { bindBuiltIn, bindGameFunction } from './bind-call.ts';
import type { ActionHandlers } from './handlers.ts';
import { MOVING_ACTIONS } from './moving-actions.ts';
import { RIDING_ACTIONS } from './riding-actions.ts';
import { ROAD_ACTIONS } from './road-actions.ts';
import { findNpc, findTarget, gapTo } from './targets.ts';
import { pause, type Task, unlessSentByGame } from './tasks.ts';

const WALKING_ACTIONS = { ...MOVING_ACTIONS, ...RIDING_ACTIONS, ...ROAD_ACTIONS };

const ACTION_HANDLERS: ActionHandlers = {
  ...WALKING_ACTIONS,

  wait: (npc, { seconds, extra }) => pause(npc, seconds + (extra ? extra * npc.simulation.random() : 0)),

  *drain(npc, { name, rate }) {
    for (;;) {
      yield;
      const [store, key] = npc.storeOf(name);
      store.add(key, -rate * npc.blackboard.seconds);
    }
  },

  stop(npc) {
    npc.stop();
  },

  setSpeed({ walker, ownSpeed }, { times }) {
    walker.speed = (ownSpeed ?? walker.agent.speed) * Math.max(0, times);
  },

  setValue(npc, { name, operation, value }) {
    const [store, key] = npc.storeOf(name);
    if (operation === 'set') store.set(key, value);
    else if (typeof value === 'number') store.add(key, value);
  },

  setStatus(npc, { status, on, target }) {
    findNpc(npc, target)?.statuses[on ? 'add' : 'delete'](status);
  },

  remember(npc, { target }) {
    npc.blackboard.target = findTarget(npc, target);
  },

  send(npc, { event, to, within }) {
    const isIntended = {
      unit: (other: LiveNpc) => other.unit !== null && other.unit === npc.unit,
      target: (other: LiveNpc) => other === npc.blackboard.target,
      faction: (other: LiveNpc) => other.faction === npc.faction,
      everyone: () => true,
      game: () => false,
    }[to];
    for (const other of npc.simulation.npcs) {
      if (other !== npc && isIntended(other) && (within <= 0 || gapTo(npc, other) <= within)) {
        other.blackboard.receive(event, npc);
      }
    }
    npc.report({ type: 'event', event });
  },
};

/** Runs a built-in action or one of the game's. An unknown action is skipped. */
export function* runAction(npc: LiveNpc, call: Call): Task {
  const own = bindBuiltIn(ACTION_HANDLERS, ACTIONS, call);
  if (own) {
    const task = own(npc);
    if (task) yield* call.name in WALKING_ACTIONS ? unlessSentByGame(npc, task) : task;
    return;
  }
  const { options, rules } = npc.simulation;
  const gameAction = bindGameFunction(npc, 'action', options.actions, rules.gameActions, call);
  for (; gameAction; yield) {
    const { gameGoal } = npc.blackboard;
    const isOver = gameAction() !== false;
    // A walk that the action starts is part of the behaviour.
    npc.blackboard.gameGoal = gameGoal;
    if (isOver) return;
  }
}
