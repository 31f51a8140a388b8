import { expect, test } from 'vitest';
import { withAreaType } from './area-types.ts';
import { AREA, newObject, newObjectLayer, newProject, newScene, SURFACE } from './defaults.ts';
import { withReimport } from './reimport.ts';

const adding = (project, name, cost = 1) => withAreaType(project, name, cost).project;
const areaOf = (project, name) => project.areaTypes.find((areaType) => areaType.name === name);

test('the map gives the scenes, and the project keeps its name and agent types', () => {
  const current = { ...newProject('Mine', [newScene(1, 'old', 2, 2)]), exportOnSave: 'a.pack' };
  current.agentTypes[0].radius = 6;
  const imported = newProject('map', [newScene(1, 'new', 3, 3)]);
  expect(withReimport(current, imported)).toEqual({ ...current, scenes: imported.scenes });
});

test("the project's area types are renumbered round the map's, wherever they are used", () => {
  const current = adding(newProject('Mine'), 'Ice', 4);
  Object.assign(current.agentTypes[0], { costs: { 9: 7 }, forbiddenAreas: [9, AREA.road] });
  const project = withReimport(current, adding(newProject('map'), 'Mud', 2));
  expect([areaOf(project, 'Mud'), areaOf(project, 'Ice')]).toMatchObject([{ id: 9 }, { id: 10, cost: 4 }]);
  expect(project.agentTypes[0]).toMatchObject({ costs: { 10: 7 }, forbiddenAreas: [10, AREA.road] });
  expect(project.surfaces.map(({ areas }) => areas.filter((id) => id > 8).toSorted())).toEqual([[10, 9], [], [10, 9]]);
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
