import { describe, expect, test } from 'vitest';
import { area, at, box, door, item, room } from '../bake/testing/scenes.ts';
import { AREA } from '../scene/defaults.ts';
import { action, condition, not } from '../scene/npcs/calls.ts';
import { behaviour, gap, npc, play, playProject, projectWith, waypoint, when } from './testing/play.ts';

/** One NPC, "it", at 50, 100 in a room of 400 by 200, with that behaviour. */
function alone(states, transitions = [], { figures = [], values = [], rules = {}, options = {} } = {}) {
  const behaviours = [behaviour('own', states, transitions, values)];
  const spawn = npc('it', 50, 100, { behaviour: 'own', faction: 'town' });
  const factions = [{ name: 'orcs', hostileTo: ['town'] }];
  const game = play(400, 200, [spawn, ...figures], { behaviours, factions, ...rules }, options);
  return { ...game, it: game.simulation.npc('it'), states: () => game.heard('state').map(({ to }) => to) };
}

const add = (name, value = 1) => action('setValue', { name, operation: 'add', value });
const shout = (event) => action('send', { event, to: 'game' });

describe('a state machine', () => {
  test('runs exit, transition and enter actions in order, and triggers animations', () => {
    const { run, heard, it } = alone(
      {
        a: { animation: 'idle', enter: [shout('enter a')], exit: [shout('exit a')] },
        b: { animation: 'run', enter: [shout('enter b')] },
      },
      [{ ...when('a', 'b', condition('timer', { seconds: 2 })), actions: [shout('between')] }],
    );
    run(3);
    expect(heard('event').map(({ event }) => event)).toEqual(['enter a', 'exit a', 'between', 'enter b']);
    expect(heard('animation').map(({ animation }) => animation)).toEqual(['idle', 'run']);
    expect(heard('state')[1]).toMatchObject({ from: 'a', to: 'b', transition: 0, npc: it });
    expect(Math.abs(heard('state')[1].time - 2.05)).toBeLessThanOrEqual(0.06);
  });

  test('enter actions wait for each other, and leaving a state ends its walk', () => {
    const figures = [waypoint('far', 350, 100)];
    const walk = [
      action('wait', { seconds: 1 }),
      action('setSpeed', { times: 2 }),
      action('goTo', { target: 'waypoint:far' }),
    ];
    const { run, it } = alone({ walk, rest: [] }, [when('walk', 'rest', condition('timer', { seconds: 2 }))], {
      figures,
    });
    run(4);
    expect(Math.abs(it.position.x - 170)).toBeLessThan(13);
    expect(it.progress).toBe('idle');
  });

  test('values drain to their floor and are compared', () => {
    const values = [{ name: 'stamina', initial: 10, drain: 2, least: 0 }];
    const tired = condition('value', { name: 'stamina', is: '<=', value: 4 });
    const { until, run, it } = alone(
      { swim: { update: [action('drain', { name: 'stamina', rate: 1 })] }, sink: [] },
      [when('swim', 'sink', tired)],
      { values },
    );
    expect(until(() => it.state === 'sink', 5)).toBeCloseTo(2, 0);
    run(5);
    expect(it.values.get('stamina')).toBe(0);
  });

  test('an event is used up by its transition, and survives another that comes first', () => {
    const transitions = [
      when('a', 'b', condition('event', { event: 'one' })),
      when('b', 'c', condition('event', { event: 'two' })),
      when('c', 'a', condition('event', { event: 'one' })),
    ];
    const { run, it, states } = alone({ a: [], b: [], c: [] }, transitions);
    run(1);
    it.send('two');
    it.send('one');
    run(1);
    expect(states()).toEqual(['a', 'b', 'c']);
  });

  test('chance is rolled each second, the same way for a seed at any frame rate', () => {
    const count = (seed, rate) => {
      const transitions = [{ ...when('a', 'a', condition('chance', { chance: 0.25 })), actions: [add('wins')] }];
      const { run, it } = alone({ a: [] }, transitions, { options: { seed } });
      run(400, undefined, rate);
      return it.values.get('wins');
    };
    expect(Math.abs(count(1, 10) - 100)).toBeLessThan(26);
    expect(Math.abs(count(1, 60) - count(1, 10))).toBeLessThanOrEqual(3);
    expect(new Set([1, 2, 3].map((seed) => count(seed, 10))).size).toBeGreaterThan(1);
  });

  test("a game's own actions and conditions get their declared defaults, and may take time", () => {
    const tone = { name: 'tone', label: '', kind: 'text', default: 'low' };
    const rules = { gameActions: [{ name: 'sing', label: '', description: '', parameters: [tone] }] };
    const sung = [];
    const actions = { sing: (call) => sung.push(call.arguments.tone) >= 3 };
    const conditions = { raining: ({ npc }) => npc.statuses.has('wet') };
    const transitions = [when('a', 'b', condition('done'), { name: 'raining', arguments: {} })];
    const { run, it } = alone({ a: [{ name: 'sing', arguments: {} }], b: [] }, transitions, {
      rules,
      options: { actions, conditions },
    });
    run(1);
    expect([sung, it.state]).toEqual([['low', 'low', 'low'], 'a']);
    it.statuses.add('wet');
    run(0.2);
    expect(it.state).toBe('b');
  });

  test('what is missing is reported once, and the rest runs', () => {
    const lost = [{ name: 'toString', arguments: {} }, add('steps'), action('goTo', { target: 'waypoint:well' })];
    const { run, heard, it } = alone({ lost, home: [] }, [
      when('lost', 'nowhere'),
      when('lost', 'home', condition('noRoute'), condition('timer', { seconds: 3 })),
    ]);
    run(5);
    expect(heard('problem').map(({ message }) => message)).toEqual([
      'The behaviour "own" names the action "toString", which does not exist.',
      'The behaviour "own" names the waypoint "well", which no scene has.',
      'The behaviour "own" names the state "nowhere", which it does not have.',
    ]);
    expect([it.values.get('steps'), it.state]).toEqual([1, 'home']);
  });
});

describe('actions', () => {
  test.each([
    ['loop', 'abcabc'],
    ['back and forth', 'abcbab'],
    ['once', 'abc'],
  ])('a patrol in the order %s visits %s', (order, expected) => {
    const figures = [waypoint('a', 60, 100), waypoint('b', 120, 100), waypoint('c', 120, 160)];
    const { simulation, run } = alone({ round: [action('patrol', { waypoints: ['a', 'b', 'c'], order })] }, [], {
      figures,
    });
    const visited = [];
    simulation.listen(
      ({ type, npc }) => type === 'arrived' && visited.push(figures.find((each) => gap(each, npc.position) < 1).name),
    );
    run(8);
    expect(visited.join('').slice(0, 6)).toBe(expected);
  });

  test('wandering stays near home, and repeats for a seed', () => {
    const trail = (seed) => {
      const { run, it } = alone({ roam: [action('wander', { radius: 40, pause: 0.2 })] }, [], { options: { seed } });
      const places = [];
      run(20, () => places.push(it.position));
      return places;
    };
    const first = trail(1);
    expect(Math.max(...first.map((place) => gap(place, at(50, 100))))).toSatisfy((most) => most > 25 && most <= 40);
    expect(trail(1)).toEqual(first);
    expect(trail(2)).not.toEqual(first);
  });

  test('a guard sees only through an open door, then chases and catches', () => {
    const figures = [
      box(145, 0, 155, 80),
      box(145, 120, 155, 200),
      door('gate', box(145, 80, 155, 120)),
      npc('orc', 200, 100, { faction: 'orcs' }),
    ];
    const hunt = [action('chase', { target: 'target' }), action('setStatus', { status: 'caught', target: 'target' })];
    const { run, until, scene, simulation, it } = alone(
      { watch: [], hunt },
      [when('watch', 'hunt', condition('sees'))],
      { figures },
    );
    run(1);
    expect(it.state).toBe('watch');
    scene.setDoor('gate', true);
    const orc = simulation.npc('orc');
    orc.moveTo(at(380, 100));
    orc.speed = 25;
    until(() => orc.statuses.has('caught'), 8);
    expect(gap(it.position, orc.position)).toBeLessThan(14);
  });

  test('sight is limited to the field of view', () => {
    const spots = (x, y) => {
      const transitions = [when('a', 'b', condition('sees', { angle: 90 }))];
      const { run, it } = alone({ a: [], b: [] }, transitions, { figures: [npc('orc', x, y, { faction: 'orcs' })] });
      run(0.5);
      return it.state === 'b';
    };
    expect([spots(100, 149), spots(100, 151), spots(10, 100)]).toEqual([true, false, false]);
  });

  test('fleeing gets to a safe distance, even from against a wall', () => {
    const transitions = [
      when('calm', 'run', condition('near', { within: 40 })),
      when('run', 'calm', condition('done')),
    ];
    const { until, simulation, it, states } = alone(
      { calm: [], run: [action('flee', { distance: 120 })] },
      transitions,
      { figures: [npc('orc', 80, 100, { faction: 'orcs' })] },
    );
    until(() => states().length === 3, 15);
    expect(gap(it.position, simulation.npc('orc').position)).toBeGreaterThanOrEqual(128);
  });

  test('a follower keeps its distance, and sets off again when its leader does', () => {
    const { run, simulation, it } = alone({ heel: [action('follow', { target: 'npc:boss', distance: 20 })] }, [], {
      figures: [npc('boss', 200, 100)],
    });
    const boss = simulation.npc('boss');
    for (const goal of [at(200, 100), at(350, 30)]) {
      boss.moveTo(goal);
      run(5);
      expect(Math.abs(gap(it.position, boss.position) - 28)).toBeLessThan(1.1);
    }
  });

  test('the nearest item is the one that is quickest to reach, and the nearest area ends up underfoot', () => {
    const figures = [
      box(70, 10, 80, 200),
      item('behind', 90, 100, 'food'),
      item('open', 30, 190, 'food'),
      area(AREA.road, box(300, 0, 400, 200)),
    ];
    const states = {
      eat: [action('goToItem', { tags: ['food'] })],
      go: [action('goToArea', { area: 'Road' })],
      there: [],
    };
    const { until, it } = alone(
      states,
      [
        when('eat', 'go', condition('arrived')),
        when('go', 'there', condition('done'), condition('onArea', { area: 'Road' })),
      ],
      { figures },
    );
    until(() => it.state === 'go', 3);
    expect(gap(it.position, at(30, 190))).toBeLessThan(2);
    until(() => it.state === 'there', 10);
    expect(it.position.x).toBeLessThan(305);
  });

  test.each(['lanes', 'spiral'])('a sweep in %s passes near all of its square, and skips a rock', (pattern) => {
    const sweep = action('sweep', { around: 'waypoint:mid', radius: 60, spacing: 20, pattern });
    const { until, it } = alone({ search: [sweep], over: [] }, [when('search', 'over', condition('done'))], {
      figures: [waypoint('mid', 200, 100), box(215, 115, 225, 125)],
    });
    let unseen = Array.from({ length: 169 }, (_, i) => at(140 + 10 * (i % 13), 40 + 10 * Math.floor(i / 13)));
    until(
      () => it.state === 'over',
      30,
      () => {
        unseen = unseen.filter((place) => gap(place, it.position) > 15);
      },
    );
    expect(unseen).toEqual([]);
  });
});

describe('edits while playing', () => {
  const walker = (target) =>
    behaviour('own', { rest: [], go: [action('goTo', { target })] }, [when('rest', 'go', not(condition('stuck')))]);
  const version = (target, ...more) =>
    projectWith(
      [
        room(400, 200, [
          npc('it', 50, 100, { behaviour: 'own' }),
          waypoint('a', 350, 20),
          waypoint('b', 350, 180),
          ...more,
        ]),
      ],
      { behaviours: [walker(target)] },
    );

  test('an NPC keeps its place and state, and takes up a changed action, a new wall and a new neighbour', () => {
    const { live, simulation, run, until } = playProject(version('waypoint:a'));
    const it = simulation.npc('it');
    run(1);
    const before = it.position;
    live.update(version('waypoint:b', box(200, 60, 220, 200), npc('new', 20, 20)));
    run(1 / 60);
    expect([simulation.npcs.map(({ name }) => name), it.state]).toEqual([['it', 'new'], 'go']);
    expect(gap(it.position, before)).toBeLessThan(1.1);
    until(() => gap(it.position, at(350, 180)) < 1, 8);
    live.update(version('waypoint:b'));
    run(1 / 60);
    expect(simulation.npcs).toEqual([it]);
  });

  test('a renamed scene keeps its NPCs, and a removed agent type takes them along', () => {
    const project = version('waypoint:a');
    const { live, simulation, run } = playProject(project);
    const it = simulation.npc('it');
    live.update({ ...project, scenes: [{ ...project.scenes[0], name: 'Hall' }] });
    run(1);
    expect([simulation.npcs.length, it.scene, it.progress]).toEqual([1, 'Hall', 'walking']);
    live.update({ ...project, agentTypes: project.agentTypes.slice(1) });
    run(1);
    expect(simulation.npcs).toEqual([]);
  });
});
