import { describe, expect, test } from 'vitest';
import { area, at, box, door, line, link, room, teleport } from '../bake/testing/scenes.ts';
import { packOf } from '../navigation/testing/play.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { agent, gap, placed, play, playProject, projectWith, send, watch } from './testing/play.ts';

const WALL_WITH_GAP = [box(195, 0, 205, 80), box(195, 120, 205, 200)];

describe('following a route', () => {
  test.each([3, 15, 60, 240])('takes its length over the speed at %i frames a second, and ends on the goal', (rate) => {
    const { simulation, scene, until } = play(300, 300, [box(100, 100, 200, 300)]);
    const walker = send(simulation, at(40, 250), at(260, 250), { speed: 200 });
    const { length } = scene.navigator('small').findPath(at(40, 250), at(260, 250));
    const took = until(() => walker.progress === 'arrived', 5, undefined, rate);
    expect(took).toBeGreaterThanOrEqual(length / 200 - 1e-9);
    expect(took).toBeLessThan(length / 200 + 1 / rate + 1e-9);
    expect(walker.position).toEqual(at(260, 250));
  });

  test('with acceleration, it gains speed and brakes evenly', () => {
    const { simulation, run, until } = play(400, 100, [], { agents: [agent(9, 'cart', 4, { acceleration: 30 })] });
    const cart = send(simulation, at(20, 50), at(320, 50), { agent: 'cart' });
    run(1);
    expect(cart.velocity.x).toBeCloseTo(30);
    // Two seconds and 60 units at each end, and 180 units at 60 a second between them.
    expect(until(() => cart.progress === 'arrived', 10)).toBeCloseTo(7, 0);
    expect(cart.position).toEqual(at(320, 50));
  });

  test('a boat turns no faster than its rate and moves only the way that it faces', () => {
    const boat = agent(9, 'boat', 6, { turnRate: 90, acceleration: 60 });
    const { simulation, until, heard } = play(300, 300, [box(100, 100, 200, 300)], { agents: [boat] });
    const walker = send(simulation, at(260, 250), at(40, 250), { agent: 'boat' });
    let before = walker.heading;
    const judge = () => {
      const { heading, velocity } = walker;
      expect(Math.acos(Math.min(1, heading.x * before.x + heading.y * before.y))).toBeLessThan(Math.PI / 120 + 1e-6);
      expect(velocity.x * heading.x + velocity.y * heading.y).toBeGreaterThanOrEqual(0.6 * gap(velocity, at(0, 0)));
      before = heading;
    };
    until(() => walker.progress === 'arrived', 20, judge);
    expect(heard('stuck')).toEqual([]);
  });

  test('a body of no size arrives, and a goal beside a wall counts once it is as near as it fits', () => {
    const { simulation, until } = play(400, 200, WALL_WITH_GAP, { agents: [agent(9, 'mote', 0)] });
    const mote = send(simulation, at(20, 20), at(380, 20), { agent: 'mote' });
    const other = send(simulation, at(20, 180), at(-8, 100));
    until(() => mote.arrived && other.arrived, 10);
    expect(other.position.x).toBeCloseTo(4, 1);
  });

  test('a steered NPC slides along a wall and never enters it', () => {
    const { simulation, run } = play(400, 200, [box(100, 0, 120, 200)]);
    const player = simulation.spawn({ at: at(50, 50) });
    player.steer(at(1, 1));
    run(5);
    expect([player.position.x, player.position.y].map(Math.round)).toEqual([96, 196]);
  });

  test('planning keeps to its budget, so that a big order is spread over steps', () => {
    const { simulation, run, until } = play(400, 200, WALL_WITH_GAP, {}, { planningBudget: 64 });
    const walkers = Array.from({ length: 10 }, (_, i) => send(simulation, at(20, 10 + 19 * i), at(380, 10 + 19 * i)));
    run(1 / 60);
    expect(walkers.filter(({ progress }) => progress === 'planning').length).toBeGreaterThanOrEqual(8);
    until(() => walkers.every(({ progress }) => progress === 'walking'), 0.5);
  });
});

describe('on the way', () => {
  test('a link is crossed at walking speed, and reported at both ends', () => {
    const { simulation, until, heard } = play(400, 100, [box(180, 0, 220, 100), link('leap', [170, 50], [230, 50])]);
    const walker = send(simulation, at(50, 50), at(350, 50));
    until(() => walker.link === 'leap', 3);
    expect(walker.route[0].link).toBe('leap');
    expect(until(() => walker.progress === 'arrived', 5)).toBeCloseTo(5, 1);
    expect(heard('link-end')[0].time - heard('link-start')[0].time).toBeCloseTo(1, 1);
  });

  test('a bent link is followed through its bend as one link, even if the goal changes on the way', () => {
    const leap = { ...link('leap', [0, 0], [0, 0]), ...line([170, 50], [200, 90], [230, 50]) };
    const { simulation, until, heard } = play(400, 100, [box(180, 0, 220, 100), leap]);
    const walker = send(simulation, at(50, 50), at(350, 50));
    until(() => walker.link === 'leap', 3);
    walker.moveTo(at(350, 20));
    until(() => walker.progress === 'walking', 1);
    expect(walker.route.slice(1)).toEqual([{ ...at(200, 90), link: 'leap' }, at(230, 50), at(350, 20)]);
    until(() => gap(walker.position, at(200, 90)) <= 1, 1);
    until(() => walker.arrived, 5);
    expect([heard('link-start').length, heard('link-end').length]).toEqual([1, 1]);
    expect(heard('link-end')[0].time - heard('link-start')[0].time).toBeCloseTo(100 / 60, 1);
  });

  test('a link takes an amphibian from land to water', () => {
    const figures = [area(AREA.water, box(200, 0, 400, 100)), link('dive', [180, 50], [220, 50])];
    const otter = agent(9, 'otter', 4, { surfaces: [SURFACE.land, SURFACE.water] });
    const { simulation, until } = play(400, 100, figures, { agents: [otter] });
    const walker = send(simulation, at(50, 20), at(350, 80), { agent: 'otter' });
    expect(walker.position.surface).toBe('land');
    until(() => walker.progress === 'arrived', 8);
    expect(walker.position).toEqual({ x: 350, y: 80, surface: 'water' });
  });

  test('a key holder opens a door, which locks behind it, and one with no key gets no route', () => {
    const gate = door('gate', box(195, 80, 205, 120), { key: 'brass' });
    const { simulation, scene, until, heard } = play(400, 200, [...WALL_WITH_GAP, gate]);
    const holder = send(simulation, at(50, 100), at(350, 100), { keys: ['brass'] });
    const other = send(simulation, at(20, 20), at(350, 20));
    until(() => holder.position.x > 200, 4);
    expect(scene.isDoorOpen('gate')).toBe(true);
    until(() => holder.arrived && other.progress === 'no-route', 5);
    expect(heard('door', holder).map(({ open }) => open)).toEqual([true, false]);
    expect(other.goal.reachable).toBe(false);
    other.keys = ['brass'];
    until(() => other.arrived, 8);
  });

  test('a crate in the way is walked round, and one dropped on top is walked out of', () => {
    const { simulation, scene, run, until } = play(400, 200);
    const walker = send(simulation, at(20, 100), at(380, 100));
    run(1);
    scene.addObstacle({ x: 200, y: 100, radius: 30 });
    scene.addObstacle({ ...walker.position, radius: 8 });
    let before = walker.position;
    const judge = () => {
      expect(gap(walker.position, at(200, 100))).toBeGreaterThan(33.9);
      expect(gap(walker.position, before)).toBeLessThan(1.01);
      before = walker.position;
    };
    until(() => walker.arrived, 8, judge);
  });

  test.each([
    ['a crate is taken away', (scene, crate) => scene.removeObstacle(crate)],
    ['a door opens', (scene) => scene.setDoor('gate', true)],
    ['a link is switched on', (scene) => scene.setLink('leap', true)],
  ])('a detour is given up when %s', (_, open) => {
    const figures = [
      box(195, 0, 205, 20),
      door('gate', box(195, 20, 205, 50)),
      box(195, 80, 205, 380),
      link('leap', [185, 50], [215, 50], { enabled: false, cost: 30 }),
    ];
    const { simulation, scene, run, until } = play(400, 400, figures);
    const crate = scene.addObstacle({ x: 200, y: 65, radius: 16 });
    const walker = send(simulation, at(50, 50), at(350, 50));
    run(0.5);
    expect(walker.route.some(({ y }) => y > 380)).toBe(true);
    open(scene, crate);
    // The detour is over 700 long.
    expect(until(() => walker.arrived, 7)).toBeGreaterThan(5);
  });

  test('one that is buried is reported and stays put, and goes on when it is dug out', () => {
    const { simulation, scene, run, until, heard } = play(400, 200);
    const walker = send(simulation, at(100, 100), at(380, 100));
    const rubble = scene.addObstacle({ x: 100, y: 100, radius: 60 });
    run(3);
    expect([walker.progress, walker.position, heard('stuck').length]).toEqual(['stuck', at(100, 100), 1]);
    scene.removeObstacle(rubble);
    until(() => walker.arrived, 6);
  });

  test('a trap springs once for each entry, hurts and holds', () => {
    const effect = { kind: 'trap', value: 'health', damage: 3, status: 'hurt', holdSeconds: 2 };
    const { simulation, until, heard } = play(400, 100, [{ ...box(100, 0, 101, 100), name: 'wire', role: effect }]);
    const walker = send(simulation, at(20, 50), at(320, 50), { speed: 300, values: { health: 10 } });
    expect(until(() => walker.progress === 'arrived', 5, undefined, 30)).toBeCloseTo(3, 0);
    expect([heard('trap').length, walker.values.get('health'), [...walker.statuses]]).toEqual([1, 7, ['hurt']]);
  });

  test('a partial route ends as near as it can, with the goal marked', () => {
    const { simulation, until } = play(400, 100, [box(200, 0, 220, 100)]);
    const walker = simulation.spawn({ at: at(50, 50) });
    walker.moveTo(at(350, 50), { partial: true });
    until(() => walker.progress === 'arrived', 5);
    expect([Math.round(walker.position.x), walker.arrived, walker.goal.reachable]).toEqual([196, false, false]);
  });
});

describe('teleports', () => {
  const scenes = () => [
    room(200, 100, [teleport('down', 150, 50, 'Cellar', 'up')], { name: 'Yard' }),
    room(200, 100, [teleport('up', 20, 50, 'Yard', 'down'), placed('', 0, 0, { kind: 'none' })], {
      name: 'Cellar',
      id: 2,
    }),
  ];

  test('a one-shot trap on a teleport is spent in its own scene, though the NPC has left it', () => {
    const snare = { ...box(146, 46, 154, 54), name: 'snare', role: { kind: 'trap', once: true } };
    const yard = room(200, 100, [teleport('down', 150, 50, 'Cellar', 'up'), snare], { name: 'Yard' });
    const { simulation, until, heard } = watch(
      packOf(projectWith([yard, scenes()[1]]))
        .scene()
        .createSimulation(),
    );
    for (let trip = 0; trip < 2; trip++) {
      const walker = send(simulation, at(100, 50), { x: 100, y: 20 + 40 * trip, scene: 'Cellar' });
      until(() => walker.progress === 'arrived', 10);
    }
    expect(heard('trap')).toHaveLength(1);
  });

  test('one that leads to a cell puts the NPC in the middle of that cell', () => {
    const role = { kind: 'teleport', scene: 'Cellar', target: '', column: 5, row: 2 };
    const yard = room(200, 100, [{ ...teleport('down', 150, 50, '', ''), role }], { name: 'Yard' });
    const { simulation, until } = watch(
      packOf(projectWith([yard, scenes()[1]]))
        .scene()
        .createSimulation(),
    );
    const walker = send(simulation, at(100, 50), { x: 20, y: 40, scene: 'Cellar' });
    until(() => walker.scene === 'Cellar', 10);
    expect(walker.position).toMatchObject(at(88, 40));
  });

  test('a goal in another scene of a pack is reached through one', () => {
    const { simulation, until, heard } = watch(packOf(projectWith(scenes())).scene().createSimulation());
    const walker = send(simulation, at(20, 20), { x: 180, y: 80, scene: 'Cellar' });
    until(() => walker.arrived, 6);
    expect(walker.scene).toBe('Cellar');
    expect(heard('teleport')).toMatchObject([{ teleport: 'down', from: 'Yard' }]);
  });

  test('passing over one does nothing, but a goal in it or a steered step into it takes it, once', () => {
    const { simulation, run, heard } = playProject(projectWith(scenes()));
    const passer = send(simulation, at(20, 50), at(190, 50));
    run(4);
    const taker = send(simulation, at(100, 20), at(151, 51));
    run(3);
    expect([passer.scene, taker.scene, taker.arrived]).toEqual(['Yard', 'Cellar', true]);
    passer.steer(at(-1, 0));
    run(3);
    expect([passer.scene, heard('teleport').length]).toEqual(['Cellar', 2]);
  });

  test('a direction that is held through one stops short of the way back, until it is given anew', () => {
    const mat = (name, x) => placed(name, x, 50, { kind: 'none' });
    const yard = room(200, 100, [teleport('down', 150, 50, 'Cellar', 'foot'), mat('head', 130)], { name: 'Yard' });
    const cellar = room(200, 100, [teleport('up', 60, 50, 'Yard', 'head'), mat('foot', 40)], { name: 'Cellar', id: 2 });
    const { simulation, run, heard } = playProject(projectWith([yard, cellar]));
    const player = simulation.spawn({ at: at(100, 50) });
    const hold = (seconds, x) => run(seconds, () => player.steer(at(x, 0)));
    hold(3, 1);
    expect([player.scene, heard('teleport').length]).toEqual(['Cellar', 1]);
    hold(0.1, 0);
    hold(3, 1);
    expect([player.scene, heard('teleport').length]).toEqual(['Yard', 2]);
    hold(1, -1);
    expect(player.position.x).toBeLessThan(90);
  });

  test('a chaser follows its quarry through', () => {
    const { simulation, until } = playProject(projectWith(scenes()));
    const quarry = send(simulation, at(120, 50), { x: 180, y: 80, scene: 'Cellar' });
    const chaser = send(simulation, at(10, 10), quarry);
    until(() => chaser.arrived, 9);
    expect(chaser.scene).toBe('Cellar');
    expect(gap(chaser.position, quarry.position)).toBeLessThan(9);
  });
});

test('bad input is refused by name and changes nothing', () => {
  const { simulation } = play(200, 200, [box(50, 50, 150, 150)]);
  const walker = simulation.spawn({ at: at(20, 20) });
  const stranger = play(50, 50).simulation.spawn({ at: at(20, 20) });
  for (const [call, message] of [
    [() => simulation.spawn({ agent: 'imp', at: at(20, 20) }), 'Unknown agent type "imp"'],
    [() => simulation.spawn({ at: at(100, 100) }), 'no ground for small near 100, 100'],
    [() => simulation.spawn({ at: at(20, 20), speed: -1 }), 'speed must be a finite number'],
    [() => simulation.spawn({ at: at(20, 20), behaviour: 'nap' }), 'Unknown behaviour "nap"'],
    [() => simulation.spawn({ at: at(20, 20), unit: 'crew' }), 'Unknown unit "crew"'],
    [() => simulation.spawn({ at: at(20, 20), values: { luck: NaN } }), '"luck" must be a number'],
    [() => simulation.step(NaN), "step's length must be a finite number"],
    [() => walker.moveTo(at(NaN, 0)), 'goal must have finite numbers'],
    [() => walker.moveTo({ x: 0, y: 0, scene: 'Moon' }), 'Unknown scene "Moon"'],
    [() => walker.moveTo({ x: 0, y: 0, surface: 'lava' }), 'Unknown surface "lava"'],
    [() => walker.moveTo(stranger), 'not in this simulation'],
  ]) {
    expect(call).toThrow(message);
  }
  expect([simulation.npcs.length, simulation.time, walker.progress]).toEqual([1, 0, 'idle']);
});
