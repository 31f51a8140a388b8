import { expect, test } from 'vitest';
import { room } from '../../bake/testing/scenes.ts';
import { checkNpcRules } from '../../checks/behaviour-checks.ts';
import { behaviour, npc, projectWith, waypoint, when } from '../../simulation/testing/play.ts';
import { newOrderType } from '../npcs/behaviours.ts';
import { action, condition } from '../npcs/calls.ts';
import * as names from './npc-names.ts';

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
            enter: [action('patrol', { waypoints: ['pier'] }), action('routine', { tree: 'daily' })],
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
    units: [{ name: 'crew', values: [], orders: [newOrderType('go', { reachableBy: 'pilot' })] }],
    factions: [{ name: 'raiders', hostileTo: ['town'] }],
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
  ['town', names.followFaction, 3],
  ['angle', names.followActivity, 3],
  ['pier', names.followInTargets('waypoint'), 2],
  ['daily', names.followTree, 1],
  ['fisher', names.followInSpawns('behaviour'), 1],
  ['wave', names.followCall('action'), 1],
  ['times', names.followParameter('action', 'wave'), 1],
])('the uses of "%s" follow its new name', (oldName, follow, uses) => {
  const changed = follow(project, oldName, 'fresh');
  expect(count(changed, 'fresh')).toBe(uses);
  expect(count(changed, oldName)).toBe(count(project, oldName) - uses);
});

test('behaviours keep to a waypoint of the old name while there is one', () => {
  const pier = { name: 'pier', role: { kind: 'waypoint' } };
  expect(count(names.followObject(project, pier, 'fresh'), 'fresh')).toBe(0);
  expect(count(names.followObject({ ...project, scenes: [] }, pier, 'fresh'), 'fresh')).toBe(2);
});

test('renaming or removing a state leaves no transition that leads nowhere', () => {
  const [fisher] = project.npcs.behaviours;
  for (const changed of [
    names.renameState(fisher, 0, 'Away'),
    names.renameState(fisher, 1, 'In'),
    names.removeState(fisher, 1),
  ]) {
    expect(checkNpcRules(names.changeRules(project, () => ({ behaviours: [changed] })))).toEqual([]);
  }
});
