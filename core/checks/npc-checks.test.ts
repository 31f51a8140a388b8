import { expect, test } from 'vitest';
import { box, room } from '../bake/testing/scenes.ts';
import { newOrderType } from '../scene/npcs/behaviours.ts';
import { action, condition, not } from '../scene/npcs/calls.ts';
import { behaviour, npc, projectWith, road, waypoint, when } from '../simulation/testing/play.ts';
import { checkProject } from './check-project.ts';

const call = (name, given = {}) => ({ name, arguments: given });
const problemsOf = (figures, rules) => checkProject(projectWith([room(200, 200, figures)], rules));
const messagesOf = (...level) => problemsOf(...level).map(({ message }) => message);

test('a sound behaviour, with an action that the game declares, has no problems', () => {
  const enter = [action('patrol', { waypoints: ['well'], order: 'once' }), call('sing'), action('drop')];
  const behaviours = [behaviour('guard', { a: enter, b: [] }, [when('', 'b', condition('sees'))])];
  const gameActions = [{ name: 'sing', label: '', description: '', parameters: [] }];
  const figures = [waypoint('well', 50, 50), npc('', 20, 20, { behaviour: 'guard' })];
  expect(problemsOf(figures, { behaviours, gameActions })).toEqual([]);
});

test.each([
  [{ a: [call('sing')] }, [], 'The state "a" of the behaviour "guard" names the action "sing", which does not exist.'],
  [{ a: [action('patrol', { waypoints: ['well'] })] }, [], 'names the waypoint "well"'],
  [{ a: [action('goTo', { target: 'object:bell' })] }, [], 'names the object "bell"'],
  [{ a: [action('goToArea')] }, [], 'names the area type ""'],
  [{ a: [action('routine', { tree: 'day' })] }, [], 'names the decision tree "day"'],
  [{ a: [call('wait', { seconds: 'two' })] }, [], 'gives "wait" "two" for "seconds", which takes a number'],
  [{ a: [call('wait', { minutes: 2 })] }, [], 'the argument "minutes", which it does not take'],
  [{ a: [call('goTo', { target: 'well' })] }, [], 'which takes a target'],
  [{ a: { exit: [action('wait')] } }, [], 'does not wait for "wait"'],
  [{ a: [] }, [when('a', 'b')], 'names the state "b"'],
  [{ a: [] }, [when('a', 'a', call('raining'))], 'names the condition "raining"'],
  [{}, [], 'has no states'],
])('fault %# in a behaviour is reported once, at its first spawn', (states, transitions, message) => {
  const spawn = npc('', 20, 30, { behaviour: 'guard' });
  const scenes = [room(99, 99), room(99, 99, [spawn, { ...spawn, x: 60 }], { id: 2, name: 'Yard' })];
  const project = projectWith(scenes, { behaviours: [behaviour('guard', states, transitions)] });
  expect(checkProject(project)).toMatchObject([
    { message: expect.stringContaining(message), scene: 'Yard', x: 20, y: 30 },
  ]);
});

const fuel = (is, value) => condition('value', { name: 'fuel', is, value });
const doubtsOf = (states, conditions, more = {}, spawn = {}) => {
  const values = [{ name: 'fuel', initial: 5, least: 0, most: 9 }];
  const behaviours = [behaviour('guard', { a: [], b: [], ...states }, [when('a', 'b', ...conditions)], values)];
  const problems = problemsOf([npc('', 20, 20, { behaviour: 'guard', ...spawn })], { behaviours, ...more });
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  return problems.map(({ message }) => message);
};

test.each([
  [{}, [condition('event')], 'in the behaviour "guard" gives "Event" no event name.'],
  [{ a: [action('send')] }, [], 'gives "Send an event" no event name.'],
  [{ a: [action('setStatus')] }, [], 'no status name.'],
  [{}, [condition('value')], 'no value name.'],
  [
    { a: [action('wander')] },
    [condition('done')],
    'has the condition "Done", which never holds: "Wander" never finishes.',
  ],
  [{ a: [action('follow'), action('stop')] }, [], 'never gets to the enter actions after "Follow"'],
  [{}, [condition('timeOfDay', { from: 8, to: 8 })], 'no hour is from 8 up to 8'],
  [{}, [condition('timeOfDay', { from: 25, to: 30 })], 'no hour is from 25 up to 30'],
  [{}, [not(condition('timeOfDay', { from: 0, to: 24 }))], '"Not Time of day", which never holds'],
  [{}, [condition('chance', { chance: 0 })], 'its chance is 0'],
  [{}, [not(condition('timer', { seconds: 0 }))], 'its time is 0'],
  [{}, [fuel('<', 0)], '"fuel" never goes below 0'],
  [{}, [not(fuel('<=', 9))], '"fuel" never goes above 9'],
  [{}, [condition('hasStatus', { status: 'hurt', target: 'home' })], 'its target is a place'],
  [{}, [condition('near'), not(condition('near', { within: 64 }))], 'its opposite must hold too'],
  [{ b: [action('send', { event: 'alarm' })] }, [condition('event', { event: 'alram' })], 'sends the event "alram"'],
  [{}, [condition('hasRole', { role: 'medic' })], 'gives the role "medic"'],
])('doubtful call %# is a warning', (states, conditions, message) => {
  expect(doubtsOf(states, conditions)).toEqual([expect.stringContaining(message)]);
});

test('conditions that only just can hold are sound', () => {
  const conditions = [
    ...[fuel('<=', 0), fuel('=', 9), not(fuel('>', 9)), condition('timeOfDay', { from: 22, to: 0 })],
    ...[condition('near'), not(condition('near', { within: 8 })), condition('done'), condition('hasRole')],
    ...['trap', 'alarm'].map((event) => condition('event', { event })),
    condition('hasStatus', { status: 'hurt' }),
  ];
  const states = { a: { update: [action('wander')] }, b: [action('send', { event: 'alarm' })] };
  expect(doubtsOf(states, conditions, {}, { statuses: ['hurt'] })).toEqual([]);
});

test('a behaviour that looks for a hostile needs enemies, once the project has any', () => {
  const factions = [{ name: 'ogres', hostileTo: ['rats'] }];
  const chase = { b: [action('chase')] };
  expect(doubtsOf(chase, [])).toEqual([]);
  expect(doubtsOf(chase, [], { factions }, { faction: 'rats' })).toEqual([]);
  expect(doubtsOf(chase, [], { factions })).toEqual([
    'The behaviour "guard" looks for a hostile, but an NPC of it has no faction.',
  ]);
  expect(doubtsOf({}, [condition('sees')], { factions }, { faction: 'watch' })).toEqual([
    'The behaviour "guard" looks for a hostile, but no faction is hostile to its NPCs of "watch".',
  ]);
});

test('spawns, decision trees and orders that name what is missing are errors', () => {
  const decisionTrees = [{ name: 'day', root: { kind: 'activity', activity: 'fish', seconds: 1 } }];
  const units = [{ name: 'crew', values: [], orders: [newOrderType('dive', { areas: ['Sea'] })] }];
  expect(messagesOf([npc('Ann', 20, 20, { behaviour: 'nap', unit: 'band' })], { decisionTrees, units })).toEqual([
    'The spawn "Ann" names the behaviour "nap", which does not exist.',
    'The spawn "Ann" names the unit "band", which does not exist.',
    'The decision tree "day" picks the activity "fish", which no waypoint offers.',
    'The order "dive" of "crew" names the area type "Sea", which does not exist.',
  ]);
});

test('a buried waypoint, a road to nothing and a road through a wall are errors', () => {
  const figures = [
    waypoint('a', 20, 20, [road(2), road(9)]),
    waypoint('b', 190, 20),
    waypoint('c', 110, 100),
    box(50, 0, 170, 200),
  ];
  expect(messagesOf(figures).filter((message) => message.includes('waypoint'))).toEqual([
    'The waypoint "c" has no ground near it for any agent type.',
    'The waypoint "a" has a road to "b" that no agent type can walk, even with every door open.',
    'The waypoint "a" has a road to object 9, which is not a waypoint of this scene.',
  ]);
});
