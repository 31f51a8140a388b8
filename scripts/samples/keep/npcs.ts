import { NO_NPC_RULES, newOrderType } from '../../../core/scene/npcs/behaviours.ts';
import { action, condition, not } from '../../../core/scene/npcs/calls.ts';
import {
  after,
  type BehaviourDraft,
  done,
  hears,
  numberedRules,
  placeInGraph,
  state,
  transition,
} from '../behaviour-parts.ts';
import { DAYS, ROUTINES, treeNameOf } from './routines.ts';

const pace = (times: number) => action('setSpeed', { times });
const sees = (within: number, angle = 360) => condition('sees', { target: 'hostile', within, angle });
const noRoute = condition('noRoute');

function villager(trade: string): BehaviourDraft {
  return {
    name: trade,
    values: [],
    states: [
      state('day', [0, 0], 'walk', { enter: [pace(0.8), action('routine', { tree: treeNameOf(trade) })] }),
      state('startled', [1, 0], 'gasp', { enter: [action('wait', { seconds: 1, extra: 1 })] }),
    ],
    transitions: [transition('day', 'startled', hears('halt')), transition('startled', 'day', done)],
  };
}

function guard(name: string, waypoints: string[]): BehaviourDraft {
  return {
    name,
    values: [],
    anyState: placeInGraph([2, 1]),
    states: [
      state('patrol', [0, 0], 'walk', { enter: [pace(0.6), action('patrol', { waypoints, pause: 1 })] }),
      state('chase', [1, 0], 'run', {
        enter: [
          pace(1.25),
          action('send', { event: 'halt', to: 'everyone', within: 64 }),
          action('chase', { target: 'target' }),
          action('send', { event: 'caught', to: 'target' }),
        ],
      }),
      state('watch', [0, 1], 'idle', { enter: [action('wait', { seconds: 4 })] }),
      state('search', [1, 1], 'walk', {
        enter: [pace(1), action('goTo', { target: 'order', within: 16, partial: true })],
      }),
    ],
    transitions: [
      transition('patrol', 'chase', sees(96, 200)),
      transition('search', 'chase', sees(96)),
      transition('chase', 'watch', done),
      transition('chase', 'watch', after(6)),
      transition('search', 'watch', done),
      transition('watch', 'patrol', done),
      transition('', 'search', hears('search')),
    ],
  };
}

const THIEF: BehaviourDraft = {
  name: 'thief',
  values: [{ name: 'loot', initial: 0 }],
  states: [
    state('hide', [0, 0], 'crouch', { enter: [action('wait', { seconds: 3, extra: 6 })] }),
    state('steal', [1, 0], 'sneak', {
      enter: [
        pace(0.7),
        action('goToItem', { tags: ['market'] }),
        action('wait', { seconds: 8 }),
        action('setValue', { name: 'loot', operation: 'add', value: 1 }),
      ],
    }),
    state('run', [1, 1], 'run', { enter: [pace(1), action('goTo', { target: 'home' })] }),
    state('caught', [0, 1], 'limp', {
      enter: [action('setValue', { name: 'loot', value: 0 }), pace(0.6), action('goTo', { target: 'home' })],
    }),
  ],
  transitions: [
    transition('hide', 'steal', done),
    transition('steal', 'run', done),
    transition('steal', 'run', condition('near', { target: 'hostile', within: 32 })),
    transition('run', 'hide', done),
    transition('run', 'caught', hears('caught')),
    transition('caught', 'hide', done),
  ],
};

const OGRE: BehaviourDraft = {
  name: 'ogre',
  values: [],
  states: [
    state('prowl', [0.6, 1], 'walk', { enter: [pace(0.4), action('wander', { radius: 32, pause: 2 })] }),
    state('charge', [0, 0], 'run', { enter: [pace(0.9), action('chase', { target: 'target' })] }),
    state('roar', [1.2, 0], 'roar', { enter: [action('wait', { seconds: 3 })] }),
  ],
  transitions: [
    transition('prowl', 'charge', sees(112)),
    transition('charge', 'roar', noRoute),
    transition('charge', 'roar', done),
    transition('charge', 'roar', not(condition('near', { target: 'home', within: 160 }))),
    transition('roar', 'prowl', done),
  ],
};

/** Its round takes it over the spikes and through the ogre's hall, from which the side passage is its way home. */
const RAT: BehaviourDraft = {
  name: 'rat',
  values: [{ name: 'health', initial: 10, drain: -0.2, least: 0, most: 10 }],
  states: [
    state('nest', [0, 0], 'sleep', { enter: [action('wait', { seconds: 2, extra: 4 })] }),
    state('forage', [1, 0], 'walk', {
      enter: [pace(1), action('patrol', { waypoints: ['landing', 'crumbs', 'hall'], order: 'once', pause: 1 })],
    }),
    state('bolt', [1, 1], 'run', { enter: [pace(1.4), action('goTo', { target: 'waypoint:nest' })] }),
  ],
  transitions: [
    transition('nest', 'forage', done, condition('value', { name: 'health', is: '>', value: 8 })),
    transition('forage', 'bolt', done),
    transition('forage', 'bolt', sees(96)),
    transition('bolt', 'nest', done),
  ],
};

const JAILER_ROUND = ['guard room', 'hall', 'east wing', 'vault', 'east wing', 'hall'];

export const KEEP_NPCS = numberedRules({
  ...NO_NPC_RULES,
  daySeconds: 240,
  startHour: 8,
  behaviours: [
    guard('gate guard', ['square north', 'square east', 'south lane', 'square south', 'square west']),
    guard('yard guard', ['stables', 'yard', 'keep steps', 'yard']),
    guard('jailer', JAILER_ROUND),
    ...Object.keys(DAYS).map(villager),
    THIEF,
    OGRE,
    RAT,
  ],
  decisionTrees: ROUTINES,
  units: [{ name: 'watch', values: [], orders: [newOrderType('search', { reachableBy: 'guard' })] }],
  factions: [
    { name: 'watch', hostileTo: ['thieves', 'player'] },
    { name: 'ogres', hostileTo: ['vermin', 'player'] },
    ...['thieves', 'vermin', 'player'].map((name) => ({ name, hostileTo: [] })),
  ],
});
