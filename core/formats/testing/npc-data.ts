// Uses every field that the simulation adds to a project, for the formats' round trips.
import { newOrderType, newState } from '../../scene/npcs/behaviours.ts';
import { action, condition, not } from '../../scene/npcs/calls.ts';

export const VEHICLE = { acceleration: 40, turnRate: 90, seats: 3 };

export const NPC_ROLES = [
  { kind: 'trap', value: 'health', damage: 2.5, status: 'hurt', holdSeconds: 1, once: true },
  {
    kind: 'spawn',
    agent: '',
    behaviour: 'guard',
    unit: 'watch',
    unitRole: 'scout',
    faction: 'keep',
    keys: ['brass', 'iron'],
    statuses: ['armed'],
  },
  { kind: 'waypoint', edges: [], activities: [] },
  {
    kind: 'waypoint',
    edges: [
      { to: 14, oneWay: false, requires: '' },
      { to: 15, oneWay: true, requires: 'rope' },
    ],
    activities: ['eat', 'sleep'],
  },
];

const values = [
  { name: 'stamina', initial: 100, drain: 0.5, least: 0, most: 100 },
  { name: 'mood', initial: 'calm' },
  { name: 'awake', initial: true },
];
const sleep = { kind: 'activity', activity: 'sleep', seconds: 5 };
const question = (yes) => ({ kind: 'question', conditions: [condition('timeOfDay', { to: 20 })], yes, no: sleep });
const parameters = [
  { name: 'tone', label: 'Tone', kind: 'choice', default: 'low', choices: ['low', 'high'] },
  { name: 'marks', label: 'Marks', kind: 'tags', default: ['red'] },
];

export const EVERY_NPC_RULE = {
  behaviours: [
    {
      id: 1,
      name: 'guard',
      values,
      states: [
        newState(1, 'patrol', {
          animation: 'walk',
          enter: [action('goTo', { target: 'home', within: 2.5, partial: true })],
          update: [action('patrol', { waypoints: ['gate', 'well'] })],
          exit: [action('stop')],
          x: 40,
          y: -12.5,
        }),
        newState(2, 'rest'),
      ],
      transitions: [{ from: '', to: 'rest', conditions: [not(condition('sees'))], actions: [action('setSpeed')] }],
    },
  ],
  decisionTrees: [{ id: 1, name: 'day', root: question(question({ ...sleep, activity: 'eat' })) }],
  units: [
    {
      id: 1,
      name: 'watch',
      values,
      orders: [newOrderType('seize', { target: 'npc', areas: ['Road'], status: 'wanted', reachableBy: 'scout' })],
    },
  ],
  factions: [{ id: 1, name: 'keep', hostileTo: ['raiders'] }],
  gameActions: [{ name: 'shout', label: 'Shout', description: 'Calls out.', parameters }],
  gameConditions: [{ name: 'raining', label: '', description: '', parameters: [] }],
  daySeconds: 240,
  startHour: 0,
};
