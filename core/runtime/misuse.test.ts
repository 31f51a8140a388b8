import { expect, test } from 'vitest';
import { at } from '../bake/testing/scenes.ts';
import { createReplica, InputError } from '../index.ts';
import { level, packOf } from '../navigation/testing/play.ts';

const pack = packOf(level(200, 100, []));
const scene = pack.scene();
const navigator = scene.navigator();
const here = at(50, 50);

test.each([
  [() => pack.findJourney('small', here), 'The goal must have finite numbers'],
  [() => navigator.isValid([here, here]), 'isValid takes a path'],
  [() => navigator.randomPoint(here), '"radius" must be a number'],
  [() => navigator.findPath(here, here, { costs: new Map([['Road', 2]]) }), '"costs" must be a plain object'],
  [() => navigator.findPath(here, here, { costs: 2 }), '"costs" must be a plain object'],
  [() => scene.createSimulation({ actions: { bark: 'woof' } }), '"bark" in "actions" must be a function'],
  [() => scene.createSimulation().spawn(here), 'An NPC needs a place'],
  [() => scene.createSimulation().spawn({ at: here, values: [1] }), '"values" must be a plain object'],
  [() => scene.createSimulation().listen('arrived', () => {}), 'A listener must be a function, not "arrived"'],
  [() => createReplica(pack).order('watch', 'search', 'well'), "The order's target must have finite numbers"],
])('a slip in untyped code is refused at once, by name: %#', (slip, message) => {
  expect(slip).toThrow(InputError);
  expect(slip).toThrow(message);
});

test('a listener that throws loses none of the later events', () => {
  const simulation = scene.createSimulation();
  const heard = [];
  simulation.listen(({ npc }) => {
    heard.push(npc.name);
    if (npc.name === 'second') throw new Error('A fault of the game.');
  });
  for (const name of ['first', 'second', 'third']) simulation.spawn({ at: here, name });
  expect(() => simulation.step(0)).toThrow('A fault of the game.');
  simulation.spawn({ at: here, name: 'fourth' });
  simulation.step(0);
  expect(heard).toEqual(['first', 'second', 'third', 'fourth']);
});
