// Projects and packs leave out an argument that has its default, so these names and defaults are part of the formats.
import { expect, test } from 'vitest';
import { TARGET_KINDS } from './targets.ts';
import { ACTIONS, CONDITIONS } from './vocabulary.ts';

const VERSION_1_ACTIONS = {
  wait: { seconds: 1, extra: 0 },
  goTo: { target: 'target', within: 0, partial: false },
  travel: { target: 'target' },
  patrol: { waypoints: [], order: 'loop', pause: 0 },
  wander: { around: 'home', radius: 64, pause: 1 },
  chase: { target: 'hostile', reach: 4 },
  flee: { target: 'hostile', distance: 128 },
  follow: { target: 'target', distance: 16 },
  goToItem: { tags: [] },
  goToArea: { area: '' },
  sweep: { around: 'order', radius: 96, spacing: 32, pattern: 'lanes', area: '' },
  board: { vehicle: 'target', reach: 24 },
  leave: { reach: 24, area: '' },
  carry: { target: 'target', reach: 24 },
  drop: { reach: 24, area: '' },
  routine: { tree: '' },
  drain: { name: '', rate: 1 },
  stop: {},
  setSpeed: { times: 1 },
  setValue: { name: '', operation: 'set', value: 0 },
  setStatus: { status: '', on: true, target: 'self' },
  remember: { target: 'hostile' },
  send: { event: '', to: 'unit', within: 0 },
};

const VERSION_1_CONDITIONS = {
  done: {},
  arrived: {},
  noRoute: {},
  stuck: {},
  timer: { seconds: 1 },
  timeOfDay: { from: 8, to: 17 },
  near: { target: 'hostile', within: 64 },
  sees: { target: 'hostile', within: 160, angle: 360 },
  exists: { target: 'target' },
  onArea: { area: '' },
  value: { name: '', is: '<=', value: 0, of: 'self' },
  hasStatus: { status: '', target: 'self' },
  hasRole: { role: '' },
  carries: { count: 1 },
  chance: { chance: 0.5 },
  event: { event: '' },
};

const byName = (list, read) => Object.fromEntries(list.map((each) => [each.name, read(each)]));
const tableOf = (signatures, field) =>
  byName(signatures, ({ parameters }) => byName(parameters, (each) => each[field]));
const including = (...words) => expect.arrayContaining(words);

test('the actions and conditions of version 1 keep their names and defaults', () => {
  expect(tableOf(ACTIONS, 'default')).toMatchObject(VERSION_1_ACTIONS);
  expect(tableOf(CONDITIONS, 'default')).toMatchObject(VERSION_1_CONDITIONS);
});

test('the choices and targets of version 1 keep their words', () => {
  expect(tableOf([...ACTIONS, ...CONDITIONS], 'choices')).toMatchObject({
    patrol: { order: including('loop', 'back and forth', 'once') },
    sweep: { pattern: including('lanes', 'spiral') },
    setValue: { operation: including('set', 'add') },
    send: { to: including('unit', 'target', 'faction', 'everyone', 'game') },
    value: { is: including('<=', '<', '=', '!=', '>', '>=') },
  });
  const targets = 'self target order sender home carrier load hostile npc role status faction waypoint object';
  expect(TARGET_KINDS.map(({ kind }) => kind)).toEqual(including(...targets.split(' ')));
});
