import type { Decision } from '../../../core/scene/npcs/behaviours.ts';
import { condition } from '../../../core/scene/npcs/calls.ts';

const activity = (name: string, seconds = 4): Decision => ({ kind: 'activity', activity: name, seconds });

function between(from: number, to: number, yes: Decision, no: Decision): Decision {
  return { kind: 'question', conditions: [condition('timeOfDay', { from, to })], yes, no };
}

function sometimes(chance: number, yes: Decision, no: Decision): Decision {
  return { kind: 'question', conditions: [condition('chance', { chance })], yes, no };
}

/** A villager's day, by its trade. */
export const DAYS: Record<string, Decision> = {
  smith: between(7, 17, activity('hammer'), between(17, 22, activity('drink'), activity('sleep'))),
  farmer: between(
    6,
    15,
    sometimes(0.2, activity('draw water'), activity('hoe', 12)),
    between(15, 18, activity('shop'), between(18, 21, activity('drink'), activity('rest'))),
  ),
  innkeeper: between(8, 10, activity('deliver'), between(10, 23, activity('serve'), activity('doze'))),
};

export const treeNameOf = (trade: string) => `${trade}'s day`;

export const ROUTINES = Object.entries(DAYS).map(([trade, root]) => ({
  name: treeNameOf(trade),
  root,
}));
