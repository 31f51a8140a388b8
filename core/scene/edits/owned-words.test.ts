import { describe, expect, test } from 'vitest';
import { box, room } from '../../bake/testing/scenes.ts';
import { behaviour, npc, projectWith, when } from '../../simulation/testing/play.ts';
import { newOrderType } from '../npcs/behaviours.ts';
import { action, condition } from '../npcs/calls.ts';
import { replaceOrder, replaceRole, replaceSharedValue, replaceValue } from './owned-words.ts';

const conditions = [
  condition('hasRole', { role: 'pilot' }),
  condition('near', { target: 'role:pilot' }),
  condition('event', { event: 'recall' }),
  condition('value', { name: 'unit.catch' }),
  condition('value', { name: 'vigour' }),
];
const rest = { kind: 'activity', activity: 'rest', seconds: 1 };
const tree = (name) => ({ name, root: { kind: 'question', conditions, yes: rest, no: rest } });
const machine = (name, routine) => ({
  ...behaviour(name, { Out: [action('routine', { tree: routine })] }, [when('Out', 'Out', ...conditions)]),
  values: [{ name: 'vigour', initial: 1 }],
});
const unit = (name) => ({
  name,
  values: [{ name: 'catch', initial: 0 }],
  orders: [newOrderType('recall', { reachableBy: 'pilot' })],
});
const CREW = { id: 1, name: 'crew' };
const ann = npc('ann', 8, 8, { behaviour: 'fisher', unit: 'crew', unitRole: 'pilot' });
const trap = { ...box(0, 0, 4, 4), role: { kind: 'trap', value: 'vigour' } };

/** The crew and the navy have a role, an order and a value of the same names. */
function rivals({ bobFollows = 'sailor', sailorFollows = 'drill' } = {}) {
  const bob = npc('bob', 24, 8, { behaviour: bobFollows, unit: 'navy', unitRole: 'pilot' });
  return projectWith([room(64, 64, [ann, bob, trap])], {
    behaviours: [machine('fisher', 'daily'), machine('sailor', sailorFollows)],
    decisionTrees: [tree('daily'), tree('drill')],
    units: [unit('crew'), unit('navy')],
  });
}
const uses = (data) => JSON.stringify(data).split('fresh').length - 1;

describe.each([
  ['pilot', replaceRole(CREW), 2],
  ['recall', replaceOrder(CREW), 1],
  ['catch', replaceSharedValue(CREW), 1],
])('renaming the crew\'s "%s"', (oldName, follow, each) => {
  test("leaves the navy's alone", () => {
    const { npcs } = follow(rivals(), oldName, 'fresh');
    expect([npcs.behaviours.map(uses), npcs.decisionTrees.map(uses)]).toEqual([
      [each, 0],
      [each, 0],
    ]);
    expect(npcs.units[1]).toEqual({ id: 2, ...unit('navy') });
  });

  test('reaches every behaviour when no other unit has the name', () => {
    const project = projectWith([room(64, 64, [ann])], { ...rivals().npcs, units: [unit('crew')] });
    expect(follow(project, oldName, 'fresh').npcs.behaviours.map(uses)).toEqual([each, each]);
  });

  test('is refused when one behaviour or tree serves both', () => {
    expect(() => follow(rivals({ bobFollows: 'fisher' }), oldName, 'fresh')).toThrow(
      /The behaviour "fisher" uses .* for both "crew" and "navy"/,
    );
    expect(() => follow(rivals({ sailorFollows: 'daily' }), oldName, 'fresh')).toThrow('The decision tree "daily"');
  });
});

test.each(['fresh', ''])('a role renamed to "%s" changes only its own unit\'s members and orders', (name) => {
  const { scenes, npcs } = replaceRole(CREW)(rivals(), 'pilot', name);
  const spawns = scenes[0].layers.flatMap(({ objects = [] }) => objects).filter(({ role }) => role.kind === 'spawn');
  expect(spawns.map(({ role }) => role.unitRole ?? '')).toEqual([name, 'pilot']);
  expect(npcs.units.map(({ orders }) => orders[0].reachableBy)).toEqual([name, 'pilot']);
});

test("a behaviour's value is followed in its tree, and in traps once no other behaviour has it", () => {
  const project = rivals();
  const { scenes, npcs } = replaceValue(1)(project, 'vigour', 'fresh');
  expect([...npcs.behaviours, ...npcs.decisionTrees, scenes].map(uses)).toEqual([1, 0, 1, 0, 0]);
  project.npcs.behaviours[1].values = [];
  expect(uses(replaceValue(1)(project, 'vigour', 'fresh').scenes)).toBe(1);
});
