import { expect, test } from 'vitest';
import { objectsOf, room } from '../bake/testing/scenes.ts';
import { behaviour, projectWith, waypoint } from '../simulation/testing/play.ts';
import { withAreaType } from './area-types.ts';
import { AREA, newObject, newObjectLayer, newProject, newScene, SURFACE } from './defaults.ts';
import { action } from './npcs/calls.ts';
import { withReimport } from './reimport.ts';

const adding = (project, name, cost = 1) => withAreaType(project, project.areaTypes.length + 1, name, cost);
const areaOf = (project, name) => project.areaTypes.find((areaType) => areaType.name === name);

test('the map gives the scenes, and the project keeps its name and agent types', () => {
  const current = { ...newProject('Mine', [newScene(1, 'old', 2, 2)]), exportOnSave: 'a.pack' };
  current.agentTypes[0].radius = 6;
  const imported = newProject('map', [newScene(1, 'new', 3, 3)]);
  expect(withReimport(current, imported)).toEqual({ ...current, scenes: imported.scenes });
});

test("the project's area types keep their ids, and the map's are renumbered round them", () => {
  const current = adding(newProject('Mine'), 'Ice', 4);
  Object.assign(current.agentTypes[0], { costs: { 9: 7 }, forbiddenAreas: [9, AREA.road] });
  const project = withReimport(
    current,
    adding(newProject('map', [{ ...newScene(1, 's', 2, 2), defaultArea: 9 }]), 'Mud', 2),
  );
  expect([areaOf(project, 'Mud'), areaOf(project, 'Ice')]).toMatchObject([{ id: 10 }, { id: 9, cost: 4 }]);
  expect(project.agentTypes).toEqual(current.agentTypes);
  expect(project.scenes[0].defaultArea).toBe(10);
  expect(project.surfaces.map(({ areas }) => areas.filter((id) => id > 8))).toEqual([[9, 10], [], [9, 10]]);
});

test('a behaviour keeps to its object when the source numbers its objects anew', () => {
  const map = (firstId) => ({
    ...room(64, 64),
    layers: [
      { ...newObjectLayer(1, 'O'), objects: objectsOf([waypoint('well', 8, 8), waypoint('gate', 40, 8)], firstId) },
    ],
  });
  const current = projectWith([map(1)], {
    behaviours: [behaviour('go', { Go: [action('goTo', { target: 'waypoint:gate' })] })],
  });
  const { npcs } = withReimport(current, newProject('map', [map(2)]));
  expect(npcs.behaviours[0].states[0].enter[0].arguments.target.objects).toEqual([{ scene: 1, object: 3 }]);
});

test('a cost that the map sets wins, and any other stays as the user set it', () => {
  const current = adding(adding(newProject('Mine'), 'Mud', 5), 'Ice', 4);
  const project = withReimport(current, adding(adding(newProject('map'), 'mud', 2), 'ice'));
  expect([areaOf(project, 'Mud').cost, areaOf(project, 'Ice').cost]).toEqual([2, 4]);
});

test('Jump under another name still prices links', () => {
  const current = newProject('Mine');
  Object.assign(areaOf(current, 'Jump'), { name: 'Leap', cost: 5 });
  expect(withReimport(current, newProject('map')).areaTypes).toEqual(current.areaTypes);
});

test('a link follows a surface that was renamed or made anew, and lets go of one that was removed', () => {
  const role = { kind: 'link', fromSurface: SURFACE.land, toSurface: SURFACE.water };
  const objects = [newObject(1, { x: 0, y: 0, rotation: 0, shape: { kind: 'point' } }, role)];
  const imported = newProject('map', [{ ...newScene(1, 's', 2, 2), layers: [{ ...newObjectLayer(1, 'O'), objects }] }]);
  const [land, water] = imported.surfaces;
  const linkWith = (...surfaces) =>
    withReimport({ ...newProject('Mine'), surfaces }, imported).scenes[0].layers[0].objects[0].role;
  expect(linkWith({ ...land, name: 'ground' }, { ...water, id: 7 })).toMatchObject({ fromSurface: 1, toSurface: 7 });
  expect(linkWith(land)).toMatchObject({ fromSurface: 1, toSurface: null });
});
