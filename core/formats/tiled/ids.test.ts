import { describe, expect, test } from 'vitest';
import { objectsOf as numbered, room, teleport } from '../../bake/testing/scenes.ts';
import { checkProject } from '../../checks/check-project.ts';
import { newObjectLayer } from '../../scene/defaults.ts';
import { action } from '../../scene/npcs/calls.ts';
import { teleportsOf } from '../../scene/teleports.ts';
import { behaviour, placed, projectWith, road, waypoint } from '../../simulation/testing/play.ts';
import { decodeText } from '../text.ts';
import { box, exported, objects, objectsOf, open, openJson } from './testing/maps.ts';
import { writeTiled } from './write.ts';

const NEW = 700_000_000;
const marker = (name, x) => placed(name, x, 8, { kind: 'none' });
const bundleOf = (project) => ({ project: { ...project, tilesets: [] }, images: new Map() });
const sceneWith = (id, name, ...layers) => ({ ...room(160, 160, [], { id, name }), layers });
const layer = (id, figures, firstId) => ({ ...newObjectLayer(id, `Layer ${id}`), objects: numbered(figures, firstId) });

describe('an export of what was made in Polku', () => {
  const made = layer(
    NEW,
    [waypoint('a', 8, 8, [road(NEW + 1)]), waypoint('b', 40, 8), teleport('hole', 80, 80, NEW, NEW + 1)],
    NEW,
  );
  made.objects[0].properties = [{ name: 'next', type: 'object', value: NEW + 2 }];
  const yard = {
    ...sceneWith(1, 'Yard', layer(3, [marker('old', 8)], 5), made),
    foreign: { tiled: { nextobjectid: 9 } },
  };
  const project = projectWith([
    yard,
    sceneWith(NEW, 'Cellar', layer(1, [marker('exit', 20), marker('exit', 60)], NEW)),
  ]);
  const files = exported(bundleOf(project), 'all.tmj');

  test('has small ids, past those that Tiled has given out', () => {
    const map = JSON.parse(decodeText(files['all.tmj']));
    expect(map.layers.map(({ id, objects }) => [id, objects.map((each) => each.id)])).toEqual([
      [3, [5]],
      [4, [9, 10, 11]],
    ]);
    expect([map.nextlayerid, map.nextobjectid]).toEqual([5, 12]);
  });

  test('comes back with each road, property and teleport leading where it did', () => {
    const again = open({ 'all.world': files['all.world'], ...files });
    const [, first] = objectsOf(again);
    expect([first.role.edges[0].to, first.properties[0].value]).toEqual([10, 11]);
    const [{ scene, target }] = teleportsOf(again.project.scenes[0]);
    expect([scene, again.project.scenes[1].layers[0].objects.find(({ id }) => id === target).x]).toEqual([2, 60]);
  });

  test('leads a teleport where it is led in Tiled afterwards', () => {
    const edited = Object.entries(files).map(([path, bytes]) => [
      path,
      decodeText(bytes).replace('"value": "exit"', '"value": "attic"'),
    ]);
    const again = open({ 'all.world': files['all.world'], ...Object.fromEntries(edited) });
    expect(teleportsOf(again.project.scenes[0])[0].target).toBe('attic');
  });

  test('gives no object the id of a deleted one that something still refers to', () => {
    const holder = layer(1, [marker('a', 8)], NEW);
    holder.objects[0].properties = [{ name: 'next', type: 'object', value: 1 }];
    const mapWith = (scene) => JSON.parse(decodeText(exported(bundleOf(projectWith([scene])), 'a.tmj')['a.tmj']));
    expect(mapWith(sceneWith(1, 'Yard', holder))).toMatchObject({
      nextobjectid: 3,
      layers: [{ objects: [{ id: 2 }] }],
    });
    holder.objects[0].properties[0].value = NEW + 1;
    expect(mapWith(sceneWith(1, 'Yard', holder)).nextobjectid).toBe(3);
  });
});

test("an export warns where a behaviour's object cannot be told by its name", () => {
  const warningsFor = (object) => {
    const go = action('goTo', { target: { kind: 'object', objects: [{ scene: 1, object }] } });
    const scene = sceneWith(1, 'Yard', layer(1, [marker('exit', 20), marker('exit', 60), marker('', 90)], 1));
    return writeTiled(bundleOf(projectWith([scene], { behaviours: [behaviour('b', { Go: [go] })] })), 'a.tmx').warnings;
  };
  expect([1, 2, 3].map(warningsFor)).toEqual([
    [],
    [expect.stringContaining('one of several objects called "exit"')],
    [expect.stringContaining('an object with no name')],
  ]);
});

test("an export warns where a behaviour's object would gain a namesake in another scene", () => {
  const go = action('goTo', { target: { kind: 'object', objects: [{ scene: 1, object: 1 }] } });
  const scenes = [1, 2].map((id) => sceneWith(id, `Room ${id}`, layer(1, [marker('exit', 20)], 1)));
  const project = projectWith(scenes, { behaviours: [behaviour('b', { Go: [go] })] });
  expect(writeTiled(bundleOf(project), 'a.tmx').warnings).toContainEqual(expect.stringContaining('called "exit"'));
});

test('an imported name that fits several objects is a problem, and an object property is none', () => {
  const problemsWith = (target) => {
    const exits = [2, 3].map((id) => box('', {}, { id, name: 'exit', x: 6 * id }));
    const { project } = openJson([objects('Things', [box('teleport', {}, { id: 1, properties: [target] }), ...exits])]);
    return [
      teleportsOf(project.scenes[0])[0].target,
      checkProject(project).filter(({ message }) => message.includes('teleport')),
    ];
  };
  expect(problemsWith({ name: 'target', type: 'string', value: 'exit' })).toMatchObject([
    'exit',
    [{ severity: 'warning', message: expect.stringContaining('has 2 objects of that name'), x: 8, y: 7 }],
  ]);
  expect(problemsWith({ name: 'target', type: 'object', value: 3 })).toEqual([3, []]);
});
