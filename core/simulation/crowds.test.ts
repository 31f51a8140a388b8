import { describe, expect, test } from 'vitest';
import { at, box, circle, seeded } from '../bake/testing/scenes.ts';
import { SURFACE } from '../scene/defaults.ts';
import { agent, gap, play, send } from './testing/play.ts';

const FACTIONS = { factions: [{ name: 'orcs', hostileTo: ['town'] }] };
const CORRIDOR = [box(100, 0, 300, 95), box(100, 105, 300, 200)];

/** Runs until each has arrived once, and checks at each step that none overlaps another or leaves the mesh. */
function allArrive({ simulation, scene, until }, walkers, seconds) {
  const walking = new Set(walkers);
  const judge = () => {
    const { npcs } = simulation;
    const places = npcs.map(({ position }) => position);
    npcs.forEach((npc, i) => {
      if (npc.arrived) walking.delete(npc);
      if (!scene.navigator(npc.agent).areaAt(places[i])) throw new Error(`NPC ${npc.id} has left the mesh`);
      const isCrushed = (other, j) => j < i && gap(places[i], places[j]) < 0.85 * (npc.radius + other.radius);
      if (npcs.some(isCrushed)) throw new Error(`NPC ${npc.id} overlaps another`);
    });
  };
  return until(() => !walking.size, seconds, judge, 30);
}

describe('making way', () => {
  test('two that meet head-on both keep right', () => {
    const { simulation, until } = play(400, 100);
    const [east, west] = [send(simulation, at(50, 50), at(350, 50)), send(simulation, at(350, 50), at(50, 50))];
    until(() => east.position.x >= west.position.x, 4);
    expect(east.position.y).toBeGreaterThan(53);
    expect(west.position.y).toBeLessThan(47);
  });

  test('in a passage for one, one side backs out and both get through', () => {
    const game = play(400, 200, CORRIDOR);
    const walkers = [40, 60, 80].flatMap((x) => [
      send(game.simulation, at(x, 100), at(400 - x, 60)),
      send(game.simulation, at(400 - x, 100), at(x, 140)),
    ]);
    allArrive(game, walkers, 40);
    expect(game.heard('stuck')).toEqual([]);
  });

  test('an idle one steps out of a doorway, and returns', () => {
    const game = play(400, 200, [box(195, 0, 205, 90), box(195, 110, 205, 200)]);
    const idler = game.simulation.spawn({ agent: 'medium', at: at(200, 100) });
    const walker = send(game.simulation, at(50, 100), at(350, 100), { agent: 'medium' });
    game.until(() => gap(idler.position, at(200, 100)) > 12, 4);
    allArrive(game, [walker], 5);
    game.until(() => gap(idler.position, at(200, 100)) <= 1, 4);
    expect(idler.progress).toBe('idle');
  });

  test('those on different surfaces ignore each other', () => {
    const { simulation, run } = play(400, 100, [], { agents: [agent(9, 'drone', 4, { surfaces: [SURFACE.air] })] });
    const walkers = [
      send(simulation, at(50, 50), at(350, 50)),
      send(simulation, at(350, 50), at(50, 50), { agent: 'drone' }),
    ];
    run(6, () => expect(walkers.map(({ position }) => position.y)).toEqual([50, 50]));
  });

  test('thirty sent to one point gather round it and come to rest', () => {
    const { simulation, run, until, heard } = play(300, 300);
    const walkers = Array.from({ length: 30 }, (_, i) => send(simulation, at(10 + 9 * i, 20), at(150, 200)));
    until(() => walkers.every(({ progress }) => progress === 'arrived'), 20);
    run(10);
    const resting = walkers.map(({ position }) => position);
    run(3);
    expect(Math.max(...walkers.map(({ position }, i) => gap(position, resting[i])))).toBeLessThan(1);
    expect(Math.max(...resting.map((place) => gap(place, at(150, 200))))).toBeLessThan(50);
    expect(heard('stuck')).toEqual([]);
  });

  test('those spawned on one point spread out', () => {
    const { simulation, run } = play(200, 200);
    const heap = Array.from({ length: 8 }, () => simulation.spawn({ at: at(100, 100) }));
    run(3);
    const gaps = heap.flatMap((a, i) => heap.slice(0, i).map((b) => gap(a.position, b.position)));
    expect(Math.min(...gaps)).toBeGreaterThan(7);
  });

  const SEEDS = Array.from({ length: Number(process.env.POLKU_CROWD_SEEDS ?? 4) }, (_, i) => i + 1);
  // In 19, an idle giant backs into a nook beside the only way through.
  test.each([...new Set([19, ...SEEDS])])(
    'all sizes cross a cluttered room with a doorway, seed %i',
    { timeout: 60_000 },
    (seed) => {
      const between = seeded(seed);
      const clutter = Array.from({ length: 8 }, () => circle(between(0, 400), between(0, 300), between(5, 25)));
      const game = play(400, 300, [box(195, 0, 205, 125), box(195, 175, 205, 300), ...clutter]);
      const trips = [];
      for (let tries = 0; trips.length < 20 && tries < 2000; tries++) {
        const agent = ['small', 'medium', 'small', 'large'][trips.length % 4];
        const navigator = game.scene.navigator(agent);
        const [from, to] = [0, 1].map(() => navigator.nearestPoint(at(between(0, 400), between(0, 300))));
        const isApart = trips.every((other) => gap(other.from, from) > 33 && gap(other.to, to) > 33);
        if (isApart && navigator.reachable(from, to)) trips.push({ agent, from, to, speed: between(40, 90) });
      }
      expect(trips).toHaveLength(20);
      allArrive(
        game,
        trips.map(({ from, to, ...options }) => send(game.simulation, from, to, options)),
        90,
      );
    },
  );
});

describe('enemies', () => {
  const guard = (simulation, x, y) => simulation.spawn({ agent: 'medium', at: at(x, y), faction: 'orcs' });

  test('one in the open is walked round, and does not budge', () => {
    const game = play(400, 200, [], FACTIONS);
    const orc = guard(game.simulation, 200, 100);
    expect(allArrive(game, [send(game.simulation, at(50, 100), at(350, 100), { faction: 'town' })], 6)).toBeLessThan(
      5.3,
    );
    expect(orc.position).toEqual(at(200, 100));
  });

  test('one that fills a doorway sends the walker to the next, with no change to the mesh', () => {
    const walls = [box(195, 0, 205, 40), box(195, 60, 205, 150), box(195, 160, 205, 200)];
    const game = play(400, 200, walls, FACTIONS);
    const orc = guard(game.simulation, 200, 50);
    const { revision } = game.scene.navScene;
    allArrive(game, [send(game.simulation, at(50, 50), at(350, 50), { faction: 'town' })], 12);
    expect([orc.position, game.scene.navScene.revision]).toEqual([at(200, 50), revision]);
  });

  test('one that fills the only doorway leaves the walker stuck where it stands, until it goes', () => {
    const game = play(400, 200, [box(195, 0, 205, 90), box(195, 110, 205, 200)], FACTIONS);
    const orc = guard(game.simulation, 200, 100);
    const walker = send(game.simulation, at(50, 100), at(350, 100), { faction: 'town' });
    game.run(20);
    expect([walker.progress, game.heard('stuck').length]).toEqual(['stuck', 1]);
    expect(walker.position.x).toBeLessThan(195);
    game.simulation.remove(orc);
    game.until(() => walker.arrived, 5);
  });

  test('a chaser goes straight at a quarry in view, and round a wall when it is not', () => {
    const { simulation, run, until } = play(400, 300, [box(250, 100, 260, 300)]);
    const quarry = send(simulation, at(100, 250), at(330, 280), { speed: 50 });
    const chaser = send(simulation, at(10, 10), quarry, { speed: 45 });
    run(1, () => expect(chaser.route).toHaveLength(2));
    until(() => chaser.arrived, 20);
    expect(gap(chaser.position, quarry.position)).toBeLessThan(9);
  });
});
