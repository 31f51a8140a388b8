// A swimmer's statuses tell the crew what it needs: one that is "unseen" is searched for, one that is "spotted" is
// fetched, and one that is "ashore" is treated. The boat stays out while any is "drowning".

import { NO_NPC_RULES, newOrderType } from '../../../core/scene/npcs/behaviours.ts';
import { action, condition, not } from '../../../core/scene/npcs/calls.ts';
import { type BehaviourDraft, done, hears, numberedRules, state, transition } from '../behaviour-parts.ts';

const tell = (event: string) => action('send', { event });
const anyone = (status: string) => condition('exists', { target: `status:${status}` });
const give = (status: string, target = 'self') => action('setStatus', { status, target });
const clear = (status: string, target = 'self') => action('setStatus', { status, target, on: false });
const staminaUpTo = (value: number) => condition('value', { name: 'stamina', is: '<=', value });
const goHome = action('goTo', { target: 'home' });
const goToAidPost = action('goTo', { target: 'waypoint:aid post', within: 8 });

const TRUCK: BehaviourDraft = {
  name: 'truck',
  values: [],
  states: [
    state('waiting', [0, 0], 'idle'),
    state('driving', [1, 0], 'siren', { enter: [action('travel', { target: 'waypoint:slipway' })] }),
    state('parked', [2, 0], 'lights', { enter: [tell('at the shore')] }),
  ],
  transitions: [
    transition('waiting', 'driving', condition('carries', { count: 3 })),
    transition('driving', 'parked', done),
  ],
};

const BOAT: BehaviourDraft = {
  name: 'boat',
  values: [],
  states: [
    state('moored', [0, 0], 'idle'),
    state('fetching', [1, 0], 'motor', { enter: [action('follow', { target: 'status:spotted', distance: 4 })] }),
    state('returning', [1, 1], 'motor', { enter: [goHome, tell('landed')] }),
  ],
  transitions: [
    transition('moored', 'fetching', condition('carries', { count: 2 })),
    transition('fetching', 'returning', not(anyone('drowning'))),
    transition('returning', 'moored', not(condition('carries'))),
  ],
};

const DRONE: BehaviourDraft = {
  name: 'drone',
  values: [],
  states: [
    state('docked', [0, 0], 'idle', { enter: [goHome] }),
    state('searching', [1, 0], 'fly', {
      enter: [
        action('sweep', { around: 'order', pattern: 'spiral', radius: 112, spacing: 56, area: 'Water' }),
        // The caller may have pointed at the wrong end of the river.
        action('sweep', { around: 'order', pattern: 'lanes', radius: 512, spacing: 64, area: 'Water' }),
      ],
    }),
    state('hovering', [1, 1], 'fly', { enter: [action('follow', { target: 'status:spotted' })] }),
  ],
  transitions: [
    transition('docked', 'searching', hears('rescue')),
    transition('searching', 'hovering', not(anyone('unseen'))),
    transition('searching', 'docked', done),
    transition('hovering', 'docked', not(anyone('drowning'))),
  ],
};

const riding = state('riding', [1, 0], 'run', { enter: [action('board', { vehicle: 'role:truck', reach: 4 })] });

const RESCUER: BehaviourDraft = {
  name: 'rescuer',
  values: [],
  states: [
    state('ready', [0, 0], 'idle'),
    riding,
    state('launching', [2, 0], 'run', {
      enter: [action('leave'), action('board', { vehicle: 'role:boat', reach: 16 })],
    }),
    state('hauling', [2, 1], 'haul', { update: [action('carry', { target: 'status:spotted', reach: 8 })] }),
    state('carrying', [1, 1], 'walk', { enter: [action('leave', { reach: 32 }), goToAidPost, action('drop')] }),
    state('resting', [0, 1], 'idle'),
  ],
  transitions: [
    transition('ready', 'riding', hears('rescue')),
    transition('riding', 'launching', hears('at the shore')),
    transition('launching', 'hauling', done),
    transition('hauling', 'carrying', hears('landed')),
    transition('carrying', 'resting', done),
  ],
};

const MEDIC: BehaviourDraft = {
  name: 'medic',
  values: [],
  states: [
    state('ready', [0, 0], 'idle'),
    riding,
    state('standing by', [1, 1], 'walk', { enter: [action('leave'), goToAidPost] }),
    state('treating', [0, 1], 'kneel', {
      enter: [
        action('chase', { target: 'status:ashore' }),
        action('wait', { seconds: 2 }),
        clear('ashore', 'target'),
        action('setValue', { name: 'unit.saved', operation: 'add', value: 1 }),
      ],
    }),
  ],
  transitions: [
    transition('ready', 'riding', hears('rescue')),
    transition('riding', 'standing by', hears('at the shore')),
    transition('standing by', 'treating', anyone('ashore')),
    transition('treating', 'standing by', done),
  ],
};

const treadWater = [action('drain', { name: 'stamina', rate: 1 }), action('wander', { radius: 12 })];
const outOfTheWater = ['drowning', 'unseen', 'spotted'].map((status) => clear(status));

const SWIMMER: BehaviourDraft = {
  name: 'swimmer',
  values: [{ name: 'stamina', initial: 100, least: 0, most: 100 }],
  states: [
    state('adrift', [0, 0], 'swim', { enter: [give('drowning'), give('unseen')], update: treadWater }),
    state('waving', [1, 0], 'wave', { enter: [clear('unseen'), give('spotted')], update: treadWater }),
    state('held', [2, 0], 'limp', { enter: outOfTheWater }),
    state('ashore', [2, 1], 'lie', { enter: [give('ashore')] }),
    state('safe', [1, 1], 'sit', { update: [action('drain', { name: 'stamina', rate: -1 })] }),
    state('drowned', [0, 1], 'sink', { enter: outOfTheWater }),
  ],
  transitions: [
    transition('adrift', 'waving', condition('near', { target: 'npc:drone', within: 48 })),
    transition('waving', 'held', hears('carried')),
    transition('held', 'ashore', hears('dropped')),
    transition('ashore', 'safe', not(condition('hasStatus', { status: 'ashore' }))),
    transition('adrift', 'drowned', staminaUpTo(0)),
    transition('waving', 'drowned', staminaUpTo(0)),
  ],
};

export const RESCUE_NPCS = numberedRules({
  ...NO_NPC_RULES,
  startHour: 14,
  behaviours: [SWIMMER, RESCUER, MEDIC, TRUCK, BOAT, DRONE],
  units: [
    {
      name: 'crew',
      values: [{ name: 'saved', initial: 0 }],
      orders: [newOrderType('rescue', { areas: ['Water'], reachableBy: 'boat' })],
    },
  ],
});
