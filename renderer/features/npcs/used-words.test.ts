import { expect, test } from 'vitest';
import { box, door, item, link, projectOf, room, spawn } from '../../../core/bake/testing/scenes.ts';
import { NO_NPC_RULES, newOrderType, newState } from '../../../core/scene/npcs/behaviours.ts';
import { action, condition } from '../../../core/scene/npcs/calls.ts';
import { ACTIONS, CONDITIONS } from '../../../core/scene/npcs/vocabulary.ts';
import { suggestionsFor, WORD_SUGGESTIONS } from './used-words.ts';

const medic = spawn('Ana', 9, 9, 'small');
const figures = [
  { ...medic, role: { ...medic.role, unitRole: 'medic', statuses: ['awake'], keys: ['iron'] } },
  door('gate', box(20, 0, 30, 50), { key: 'brass' }),
  door('hatch', box(40, 0, 50, 50)),
  link('rope', [5, 5], [60, 5], { requires: 'climb' }),
  item('loaf', 70, 70, 'food'),
];
const enter = [
  action('send', { event: 'halt' }),
  action('setValue', { name: 'loot' }),
  action('goToItem', { tags: ['gold', 'food'] }),
  { name: 'playSound', arguments: { name: 'bell' } },
];
const asleep = condition('hasStatus', { status: 'asleep' });
const rest = { kind: 'activity', activity: 'rest', seconds: 1 };
const project = {
  ...projectOf(room(100, 100, figures)),
  npcs: {
    ...NO_NPC_RULES,
    behaviours: [
      {
        name: 'guard',
        values: [{ name: 'health', initial: 3 }],
        states: [newState(1, 'on', { enter })],
        transitions: [],
      },
    ],
    decisionTrees: [{ name: 'day', root: { kind: 'question', conditions: [asleep], yes: rest, no: rest } }],
    units: [{ name: 'crew', values: [{ name: 'saved', initial: 0 }], orders: [newOrderType('rescue')] }],
  },
};

test('each text parameter of a built-in suggests the words of its own kind', () => {
  const expected = {
    name: ['health', 'loot', 'unit.saved'],
    event: ['boarded', 'carried', 'dropped', 'halt', 'rescue', 'trap'],
    status: ['asleep', 'awake'],
    role: ['medic'],
  };
  const texts = [...ACTIONS, ...CONDITIONS]
    .flatMap(({ parameters }) => parameters)
    .filter(({ kind }) => kind === 'text');
  expect(new Set(texts.map(({ name }) => name))).toEqual(new Set(Object.keys(expected)));
  for (const parameter of texts) expect(suggestionsFor(parameter)(project)).toEqual(expected[parameter.name]);
});

test("a game's own parameter gets no suggestions from its name", () => {
  expect(suggestionsFor({ name: 'name', label: 'Sound', kind: 'text', default: '' })).toBeUndefined();
});

test('keys and tags are gathered from wherever they are used, once each', () => {
  expect(WORD_SUGGESTIONS.key(project)).toEqual(['brass', 'climb', 'iron']);
  expect(WORD_SUGGESTIONS.tag(project)).toEqual(['food', 'gold']);
});
