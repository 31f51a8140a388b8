import { expect, test } from 'vitest';
import { area, at, box, circle, door, item, priced, room, seeded, teleport } from '../bake/testing/scenes.ts';
import { exported, packOf } from '../navigation/testing/play.ts';
import { loadPack } from '../runtime/load-pack.ts';
import { action } from '../scene/npcs/calls.ts';
import { behaviour, gap, projectWith, send, watch } from './testing/play.ts';

const SIDE = 1600;
const FETCH = behaviour('fetch', { go: [action('goToItem', { tags: ['food'] })] });
const BATHE = behaviour('bathe', { go: [action('goToArea', { area: 'Road' })] });

/** Trees and mud, a road and food at the far side, and a teleport to a cellar. */
const bytes = (() => {
  const between = seeded(3);
  const inside = () => [between(150, SIDE - 150), between(20, SIDE - 20)];
  const figures = [
    ...Array.from({ length: 150 }, () => circle(...inside(), between(6, 20))),
    ...Array.from({ length: 10 }, () => area(6, circle(...inside(), 70))),
    area(5, box(SIDE - 40, 0, SIDE, 100)),
    item('apple', SIDE - 50, SIDE - 50, 'food'),
    teleport('stairs', SIDE - 50, 800, 'Cellar', 'foot'),
    door('hatch', box(800, 0, 810, 10)),
  ];
  const cellar = room(200, 200, [item('foot', 20, 20)], { name: 'Cellar', id: 2 });
  const project = priced(projectWith([room(SIDE, SIDE, figures), cellar], { behaviours: [FETCH, BATHE] }), { 6: 3 });
  return exported({ ...project, agentTypes: project.agentTypes.filter(({ name }) => name === 'small') });
})();

function start(scene, planningBudget) {
  const played = watch(scene.createSimulation({ seed: 1, planningBudget }));
  const { simulation } = played;
  const spawn = (i, more = {}) => simulation.spawn({ agent: 'small', at: at(40, 40 + 40 * i), ...more });
  for (let i = 0; i < 30; i += 5) {
    spawn(i).moveTo(at(SIDE - 40, SIDE - 40 * i - 40));
    spawn(i + 1).moveTo({ scene: 'Cellar', x: 100, y: 100 });
    spawn(i + 2, { behaviour: 'fetch' });
    spawn(i + 3, { behaviour: 'bathe' });
    spawn(i + 4).moveTo(simulation.npcs[0]);
  }
  return played;
}

test('no step does much more work than its budget, whatever the NPCs look for', () => {
  const { simulation, until } = start(loadPack(bytes).scene(), 1000);
  const { meter } = simulation.planner;
  const haveAllSetOff = () => simulation.npcs.every(({ position }) => position.x > 80);
  simulation.step(1 / 60);
  expect(simulation.npcs.filter(({ behaviour, goal }) => behaviour && goal).length).toBeLessThan(3);
  const totals = [meter.spent];
  until(haveAllSetOff, 20, () => totals.push(meter.spent));
  expect(meter.spent).toBeGreaterThan(20 * 1000);
  // The sweeps from a route's two ends are never split.
  expect(Math.max(...totals.slice(1).map((total, step) => total - totals[step]))).toBeLessThan(2000);
});

test('a seed gives the same simulation on a fresh scene as on one that is warm or has been used', () => {
  const history = (prepare) => {
    const pack = loadPack(bytes);
    const scene = pack.scene();
    prepare(scene);
    const { simulation, run } = start(scene, 3000);
    const between = seeded(5);
    const states = [];
    for (let turn = 0; turn < 20; turn++) {
      run(0.2, () => states.push(simulation.planner.meter.spent));
      scene.addObstacle({ x: between(150, SIDE), y: between(0, SIDE), radius: 25 });
      prepare(scene, turn);
      states.push(simulation.npcs.map(({ position, progress }) => [position, progress]));
    }
    return states;
  };
  const fresh = history(() => {});
  expect(history((scene, turn) => turn === undefined && scene.warm(['small']))).toEqual(fresh);
  // Another simulation's searches fill the scene's graph, so that it is dropped and made again at other times.
  expect(history((scene) => start(scene, 1e6).run(1 / 60))).toEqual(fresh);
});

test('a search that needs many steps ends even though the scene changes at each', () => {
  const scene = loadPack(bytes).scene();
  const { simulation, until } = watch(scene.createSimulation({ planningBudget: 40 }));
  const walker = send(simulation, at(40, 40), at(SIDE - 40, SIDE - 40));
  const toggle = () => scene.setDoor('hatch', !scene.isDoorOpen('hatch'));
  expect(until(() => walker.progress === 'walking', 20, toggle)).toBeGreaterThan(0.1);
});

test('a crowd that shares its searches closes in on a target that runs through the trees', () => {
  const { simulation, run, until } = watch(loadPack(bytes).scene().createSimulation());
  const target = send(simulation, at(SIDE - 60, 200), at(SIDE - 60, 900));
  const pursuers = Array.from({ length: 60 }, (_, i) => send(simulation, at(40, 40 + 25 * i), target));
  run(1.5);
  // Those that share a search head for the very same point.
  const ends = pursuers.map(({ route }) => JSON.stringify(route.at(-1)));
  expect(new Set(ends).size).toBeLessThan(20);
  until(() => pursuers.every(({ position }) => gap(position, target.position) < 150), 60);
});

test('a search across scenes starts over when a reload takes some of them away', () => {
  const stairs = (name) => [item('foot', 20, 20), teleport('stairs', 100, 20, name, 'foot')];
  const floor = (id, next) => room(120, 40, stairs(`Floor ${next}`), { name: `Floor ${id}`, id });
  const pack = packOf(projectWith([floor(1, 2), floor(2, 3), floor(3, 4), floor(4, 4)]));
  const { simulation, run, until } = watch(pack.scene().createSimulation({ planningBudget: 100 }));
  const walker = send(simulation, at(20, 20), { scene: 'Floor 4', x: 60, y: 20 });
  run(1 / 60);
  expect(walker.progress).toBe('planning');
  pack.reload(exported(projectWith([floor(1, 4), floor(4, 4)])));
  until(() => walker.arrived, 10);
  expect(walker.scene).toBe('Floor 4');
});
