import { expect, test } from 'vitest';
import { room } from '../../bake/testing/scenes.ts';
import { checkNpcRules } from '../../checks/behaviour-checks.ts';
import { behaviour, npc, projectWith, waypoint, when } from '../../simulation/testing/play.ts';
import { newOrderType } from '../npcs/behaviours.ts';
import { action, condition } from '../npcs/calls.ts';
import { rulesWithNames } from '../references/names.ts';
import { replaceWord } from '../references/words.ts';
import { changeRules, removeRule, removeState, renameArgument } from './npc-rules.ts';
import { renameElement, renameObjects, renameState } from './rename.ts';

/** Each name is used in every place that can use it. */
const project = projectWith(
  [
    room(64, 64, [
      npc('ann', 8, 8, { behaviour: 'fisher', unit: 'crew', unitRole: 'pilot', faction: 'town' }),
      waypoint('pier', 20, 20, [], 'angle'),
    ]),
  ],
  {
    behaviours: [
      behaviour(
        'fisher',
        {
          Out: {
            enter: [action('patrol', { waypoints: ['pier'], order: 'once' }), action('routine', { tree: 'daily' })],
            update: [action('follow', { target: 'role:pilot' }), action('drain', { name: 'vigour' })],
            exit: [action('remember', { target: 'faction:town' }), { name: 'wave', arguments: { times: 2 } }],
          },
          Home: [action('goTo', { target: 'waypoint:pier' })],
        },
        [when('Out', 'Home', condition('hasRole', { role: 'pilot' }), condition('event', { event: 'recall' }))],
      ),
    ],
    decisionTrees: [
      {
        name: 'daily',
        root: {
          kind: 'question',
          conditions: [condition('near', { target: 'role:pilot' })],
          yes: { kind: 'activity', activity: 'angle', seconds: 1 },
          no: { kind: 'activity', activity: 'angle', seconds: 2 },
        },
      },
    ],
    units: [{ name: 'crew', values: [], orders: [newOrderType('recall', { reachableBy: 'pilot' })] }],
    factions: [
      { name: 'raiders', hostileTo: ['town'] },
      { name: 'town', hostileTo: [] },
    ],
    gameActions: [
      {
        name: 'wave',
        label: '',
        description: '',
        parameters: [{ name: 'times', label: '', kind: 'number', default: 1 }],
      },
    ],
  },
);
const count = (data, word) => JSON.stringify(data).split(new RegExp(`[":]${word}"`)).length - 1;

test.each([
  ['angle', (old) => replaceWord(project, 'activity', old, 'fresh'), 3],
  ['wave', (old) => replaceWord(project, 'action', old, 'fresh'), 1],
  ['times', (old) => renameArgument(project, 'action', 'wave', old, 'fresh'), 1],
])('every use of the word "%s" is replaced', (oldWord, replace, uses) => {
  const changed = replace(oldWord);
  expect(count(changed, 'fresh')).toBe(uses);
  expect(count(changed, oldWord)).toBe(count(project, oldWord) - uses);
});

test.each([
  ['town', () => renameElement(project, 'faction', 2, 'fresh'), 3],
  ['daily', () => renameElement(project, 'decisionTree', 1, 'fresh'), 2],
  ['fisher', () => renameElement(project, 'behaviour', 1, 'fresh'), 1],
  ['Home', () => renameState(project, 1, 2, 'fresh'), 2],
  ['pier', () => renameObjects(project, 1, [2], 'fresh'), 0],
])('renaming "%s" changes its label and nothing else, and games get the new name', (oldName, rename, uses) => {
  const changed = rename();
  expect(JSON.stringify(changed)).toBe(JSON.stringify(project).replace(`"${oldName}"`, '"fresh"'));
  expect(count(rulesWithNames(changed), 'fresh')).toBe(uses);
  expect(checkNpcRules(changed)).toEqual([]);
});

test('removing a state leaves no transition that leads nowhere', () => {
  const changed = removeState(project.npcs.behaviours[0], 2);
  expect(changed.transitions).toEqual([]);
  expect(checkNpcRules(changeRules(project, () => ({ behaviours: [changed] })))).toEqual([]);
});

test('spawns and factions let go of a deleted faction, and an action that aims at it is a problem', () => {
  const changed = removeRule(project, 'faction', 2);
  expect(changed.scenes[0].layers[1].objects[0].role).not.toHaveProperty('faction');
  expect(changed.npcs.factions).toEqual([{ id: 1, name: 'raiders', hostileTo: [] }]);
  expect(checkNpcRules(changed).map(({ message }) => message)).toEqual([
    'The exit from "Out" in the behaviour "fisher" names a faction that was deleted.',
  ]);
});
