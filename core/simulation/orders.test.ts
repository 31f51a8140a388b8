import { describe, expect, test } from 'vitest';
import { at, room } from '../bake/testing/scenes.ts';
import { newOrderType } from '../scene/npcs/behaviours.ts';
import { action, condition } from '../scene/npcs/calls.ts';
import { behaviour, gap, npc, playProject, projectWith, waypoint, when } from './testing/play.ts';

const hears = (event) => condition('event', { event });

/** "it", at 50, 100, is the one member of the unit "crew". */
function crew(states, transitions = [], options = {}) {
  const figures = [
    npc('it', 50, 100, { behaviour: 'own', unit: 'crew' }),
    npc('other', 50, 160),
    waypoint('inn', 50, 60, [], 'rest'),
    waypoint('well', 20, 60),
  ];
  const project = projectWith([room(600, 200, figures)], {
    behaviours: [behaviour('own', states, transitions)],
    units: [{ name: 'crew', values: [], orders: [newOrderType('march')] }],
    decisionTrees: [{ name: 'day', root: { kind: 'activity', activity: 'rest', seconds: 1 } }],
  });
  const game = playProject(project, options);
  return { ...game, it: game.simulation.npc('it'), march: (to) => game.simulation.unit('crew').order('march', to) };
}

describe('a second order to a busy unit', () => {
  const states = { Wait: [], March: [action('goTo', { target: 'order' })] };

  test('starts its state again by a transition from any state, which another event does not', () => {
    const { it, march, run, until, heard } = crew(states, [when('', 'March', hears('march'))]);
    march(at(550, 100));
    run(1);
    it.send('march');
    run(0.5);
    expect(heard('state')).toHaveLength(2);
    march(at(100, 20));
    until(() => gap(it.position, at(100, 20)) < 1, 3);
    expect([heard('state').map(({ to }) => to), heard('problem')]).toEqual([['Wait', 'March', 'March'], []]);
  });

  test('is reported if only other states have a transition for it', () => {
    const { march, run, heard } = crew(states, [when('Wait', 'March', hears('march'))]);
    for (const x of [550, 20]) {
      march(at(x, 100));
      run(1);
    }
    expect(heard('problem').map(({ message }) => message)).toEqual([
      'The order "march" is dropped: the state "March" of the behaviour "own" has no transition for it.',
    ]);
  });
});

describe('a walk that the game asks for', () => {
  const far = at(550, 100);
  const wander = action('wander', { radius: 20, pause: 2 });

  test.each([
    ['a routine', { Live: [action('routine', { tree: 'day' })] }, []],
    ['a patrol', { Live: [action('patrol', { waypoints: ['inn', 'well'], pause: 2 })] }, []],
    ['following', { Live: { update: [action('follow', { target: 'npc:other' })] } }, []],
    [
      'states that take turns by the clock',
      { Live: [wander], Rest: [action('wait')] },
      [when('Live', 'Rest', condition('timer', { seconds: 2 })), when('Rest', 'Live', condition('done'))],
    ],
  ])('is finished before %s can go on', (_, states, transitions) => {
    const { it, run, until } = crew(states, transitions);
    run(1.5);
    it.moveTo(far);
    until(() => gap(it.position, far) < 1, 10);
    until(() => it.position.x < 100, 20);
  });

  test('gives way to what the NPC hears, and does not stop its values draining', () => {
    const states = {
      Live: { update: [wander, action('drain', { name: 'fuel' })] },
      Run: [action('goTo', { target: 'home' })],
    };
    const { it, run, until } = crew(states, [when('Live', 'Run', hears('alarm'))]);
    run(1);
    it.moveTo(far);
    run(3);
    expect(it.values.get('fuel')).toBeCloseTo(-4, 0);
    it.send('alarm');
    until(() => gap(it.position, at(50, 100)) < 1, 5);
  });

  test('is the behaviour’s own if one of the game’s actions asks for it', () => {
    const states = { Live: [{ name: 'dash', arguments: {} }, action('wait'), action('goTo', { target: 'home' })] };
    const { it, run } = crew(states, [], { actions: { dash: ({ npc }) => npc.moveTo(far) } });
    run(3);
    expect(it.position).toEqual(at(50, 100));
  });
});
