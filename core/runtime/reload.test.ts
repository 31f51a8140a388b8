import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { at, box, door, FLOOR_TILE, item, link, ROAD_TILE, room, WALL_TILE } from '../bake/testing/scenes.ts';
import { PackError } from '../index.ts';
import { exported, level, packOf } from '../navigation/testing/play.ts';
import { writePack } from '../pack/write.ts';
import { action } from '../scene/npcs/calls.ts';
import { behaviour, gap, npc, projectWith, send, watch, waypoint } from '../simulation/testing/play.ts';

const [WEST, EAST] = [at(40, 100), at(360, 100)];
const halves = (...more) => level(400, 200, [box(190, 0, 210, 80), box(190, 120, 210, 200), ...more]);
const gate = (more = {}) => door('gate', box(190, 80, 210, 120), more);

function playing(project) {
  const pack = packOf(project);
  const scene = pack.scene();
  return { pack, scene, reload: (next) => pack.reload(exported(next)), ...watch(scene.createSimulation()) };
}

test('a scene, its navigator and a search begun earlier answer from the newer pack', () => {
  const { pack, scene, reload } = playing(level(400, 200, [box(190, 20, 210, 180)]));
  const navigator = scene.navigator();
  const search = navigator.startSearch(WEST, EAST);
  reload({ ...level(500, 200, []), name: 'Newer' });
  expect(pack.scene()).toBe(scene);
  expect([pack.name, scene.bounds.right]).toEqual(['Newer', 500]);
  expect(navigator.findPath(WEST, EAST).length).toBe(320);
  expect(search.advance(Infinity).length).toBe(320);
});

test('an NPC keeps its id, place, state and values, and walks round a new wall', () => {
  const behaviours = [behaviour('walk', { go: [action('goTo', { target: 'waypoint:end' })] })];
  const version = (...more) =>
    projectWith([room(400, 200, [npc('it', 40, 40, { behaviour: 'walk' }), waypoint('end', 360, 40), ...more])], {
      behaviours,
    });
  const { simulation, reload, run, until } = playing(version());
  const it = simulation.npc('it');
  it.values.set('gold', 3);
  run(1);
  const before = it.position;
  reload(version(box(200, 0, 220, 150), npc('new', 20, 180)));
  simulation.step(0);
  expect(simulation.npcs.map(({ id, name }) => `${id} ${name}`)).toEqual(['1 it', '2 new']);
  expect([it.position, it.state, it.values.get('gold')]).toEqual([before, 'go', 3]);
  until(() => it.position.y > 150, 10);
  until(() => gap(it.position, at(360, 40)) < 1, 10);
});

test('an NPC with no route sets off when a reload opens one', () => {
  const { simulation, reload, until } = playing(halves(gate()));
  const walker = send(simulation, WEST, EAST);
  until(() => walker.progress === 'no-route', 1);
  reload(halves());
  until(() => walker.arrived, 15);
});

test('an NPC walks out from under a small new solid, is stuck in a large one, and goes on when that is gone', () => {
  const { simulation, reload, run, until } = playing(level(400, 200, []));
  const [near, deep] = [simulation.spawn({ at: WEST }), send(simulation, at(300, 100), at(100, 20))];
  reload(level(400, 200, [box(38, 60, 100, 140), box(220, 20, 380, 180)]));
  run(1);
  expect(near.position.x).toBeCloseTo(34, 0);
  expect(deep.position).toEqual(at(300, 100));
  expect(deep.progress).toMatch(/stuck|no-route/);
  reload(level(400, 200, []));
  until(() => deep.arrived, 15);
});

test('a renamed scene keeps its NPCs, and a scene or an agent type that is gone takes them along', () => {
  const cellar = room(200, 200, [npc('rat', 50, 50)], { name: 'Cellar', id: 2 });
  const hall = room(200, 200, [npc('cook', 50, 50), npc('ogre', 150, 150, { agent: 'large' })]);
  const { pack, scene, simulation, reload, run, heard } = playing(projectWith([hall, cellar]));
  const cook = simulation.npc('cook');
  const next = projectWith([{ ...hall, name: 'Hall' }]);
  reload({ ...next, agentTypes: next.agentTypes.slice(0, 2) });
  run(0.1);
  expect(simulation.npcs).toEqual([cook]);
  expect([cook.scene, pack.scene('Hall') === scene]).toEqual(['Hall', true]);
  expect(heard('removed').map((event) => event.npc.name)).toEqual(['ogre', 'rat']);
  expect(() => pack.scene('Cellar')).toThrow('Unknown scene "Cellar". Known: "Hall".');
});

test('a simulation outlives the scene that it was created from', () => {
  const cellar = room(200, 200, [npc('rat', 50, 50)], { name: 'Cellar', id: 2 });
  const { simulation, reload, run } = playing(projectWith([room(200, 200, [npc('cook', 50, 50)]), cellar]));
  const rat = simulation.npc('rat');
  reload(projectWith([cellar]));
  run(0.1);
  expect(simulation.npcs).toEqual([rat]);
  expect(simulation.spawn({ at: at(99, 99) }).scene).toBe('Cellar');
});

test('doors and links stay as the game set them, and otherwise follow the designer', () => {
  const version = (open) =>
    halves(gate(), link('rope', [150, 20], [250, 20]), door('hatch', box(0, 0, 9, 9), { open }));
  const { scene, reload } = playing(version(false));
  scene.setDoor('gate', true);
  scene.setLink('rope', false);
  for (const _ of ['once', 'twice']) reload(version(true));
  expect([scene.isDoorOpen('hatch'), scene.navigator().findPath(WEST, EAST).length]).toEqual([true, 320]);
  scene.setDoor('gate', false);
  expect(scene.navigator().reachable(WEST, EAST)).toBe(false);
});

test('a door that a key holder has open during a reload locks again', () => {
  const project = halves(gate({ key: 'brass' }));
  const { scene, simulation, reload, until } = playing(project);
  const holder = send(simulation, WEST, EAST, { keys: ['brass'] });
  until(() => scene.isDoorOpen('gate'), 10);
  reload(project);
  expect(scene.isDoorOpen('gate')).toBe(true);
  until(() => holder.arrived, 10);
  expect(scene.navigator().reachable(WEST, EAST)).toBe(false);
});

test('obstacles stay, under their ids', () => {
  const { scene, reload } = playing(level(400, 200, []));
  const id = scene.addObstacle({ x: 200, y: 100, radius: 30 });
  reload(halves());
  expect(scene.navigator().reachable(WEST, EAST)).toBe(false);
  scene.removeObstacle(id);
  expect(scene.navigator().findPath(WEST, EAST).length).toBe(320);
});

test('tiles and items stay as the game left them, unless the designer has changed the same one', () => {
  const version = (row, y) =>
    level(400, 200, [item('eaten', 60, 100, 'a'), item('moved', 80, 100, 'b'), item('back', 40, y, 'c')], {
      rows: [row],
    });
  const { scene, reload } = playing(version('..', 120));
  for (const column of [0, 1]) for (const tile of [0, WALL_TILE]) scene.setTile('Tiles', column, 0, tile);
  scene.removeItem('eaten');
  scene.removeItem('back');
  scene.moveItem('moved', at(140, 100));
  scene.addItem({ x: 50, y: 100, tags: ['d'] });
  for (const _ of ['once', 'twice']) reload(version('.=.', 150));
  expect([0, 1, 2].map((column) => scene.tileAt('Tiles', column, 0))).toEqual([WALL_TILE, ROAD_TILE, FLOOR_TILE]);
  const ways = [...'abcd'].map((tag) => scene.navigator().findNearest(WEST, { tags: [tag] })?.path.length);
  expect(ways).toEqual([undefined, 100, 50, 10]);
});

test('a damaged pack changes nothing, even if only its last scene is at fault', () => {
  const [tried, untouched] = [0, 1].map(() => playing(halves()));
  const walkers = [tried, untouched].map(({ simulation }) => send(simulation, at(40, 20), EAST));
  const project = projectWith([halves(gate()).scenes[0], room(99, 99, [], { name: 'Cellar', id: 2 })]);
  const good = exported(project);
  const baked = bakeProject({ project, images: new Map(), warnings: [] });
  baked.scenes[1].meshes[0].surface = 99;
  const flipped = good.map((byte, i) => (i === 200 ? byte ^ 1 : byte));
  for (const bytes of [new Uint8Array(), good.subarray(0, -1), flipped, writePack(baked)]) {
    expect(() => tried.pack.reload(bytes)).toThrow(PackError);
    for (const { run } of [tried, untouched]) run(1);
    expect(walkers[0].route).toEqual(walkers[1].route);
  }
  expect(tried.pack.sceneNames).toEqual(['Room']);
  expect(tried.scene.navigator().reachable(WEST, EAST)).toBe(true);
});
