// Faults that came from ids that were reused and from references by name.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { area, box, door, link, room, spot, teleport } from '../../bake/testing/scenes.ts';
import { checkProject } from '../../checks/check-project.ts';
import { exportFiles } from '../../formats/export.ts';
import { readProject } from '../../formats/native/read.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { decodeText } from '../../formats/text.ts';
import { writePack } from '../../pack/write.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import { loadPack } from '../../runtime/load-pack.ts';
import {
  behaviour,
  npc,
  placed,
  playProject,
  projectWith,
  road,
  watch,
  waypoint,
} from '../../simulation/testing/play.ts';
import { withAreaType } from '../area-types.ts';
import { withCells } from '../cells.ts';
import { AREA, newObject, newObjectLayer, SURFACE } from '../defaults.ts';
import { duplicateLayer } from '../edits/layer-tree.ts';
import { newLayerId } from '../edits/layers.ts';
import { replaceElement } from '../edits/navigation-types.ts';
import { preparePaste } from '../edits/object-copies.ts';
import { addObjects, changeObjects, cutObjects, newObjectId, removeObjects } from '../edits/objects.ts';
import { withPatrol } from '../edits/patrols.ts';
import { renameElement, renameObjects } from '../edits/rename.ts';
import { withRoleField } from '../edits/roles.ts';
import { duplicateScene } from '../edits/scene-list.ts';
import { changeScene } from '../edits/scenes.ts';
import { findObject } from '../find-object.ts';
import { newId } from '../ids.ts';
import { action } from '../npcs/calls.ts';
import { arrivalPoint, teleportsOf } from '../teleports.ts';
import { findReferred } from './reference.ts';

const OBJECTS = 2;
const marker = (name, x, y) => placed(name, x, y, { kind: 'none' });
const yard = (...figures) => room(200, 200, figures, { name: 'Yard', id: 1 });
const cellar = (...figures) => room(200, 200, figures, { name: 'Cellar', id: 2 });
const sceneOf = (project, id) => findReferred(project.scenes, id);
const packOf = (project) => writePack(bakeProject({ project, images: new Map(), warnings: [] }));
const problemsOf = (project) => checkProject(project).map(({ severity, message }) => `${severity}: ${message}`);

const destinationsIn = (project, sceneId) =>
  teleportsOf(sceneOf(project, sceneId)).map(({ scene, target }) => {
    const there = sceneOf(project, scene);
    return { scene: there?.name, ...(there && arrivalPoint(there, { target })) };
  });

const copy = (project, sceneId, ids, isCut = false) => ({
  sceneId,
  isCut,
  objects: ids.map((id) => findObject(sceneOf(project, sceneId), id).object),
});

function cut(project, sceneId, ids) {
  return [changeScene(project, sceneId, (scene) => cutObjects(scene, ids)), copy(project, sceneId, ids, true)];
}

function paste(before, sceneId, copied, shift = 0) {
  const { project, objects } = preparePaste(before, sceneOf(before, sceneId), copied);
  const shifted = objects.map((object) => ({ ...object, x: object.x + shift }));
  return changeScene(project, sceneId, (scene) => addObjects(scene, OBJECTS, shifted));
}

describe('two git branches', () => {
  function merged(base, ours, theirs) {
    const folder = mkdtempSync(join(tmpdir(), 'polku-merge-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const sides = [ours, base, theirs].map((project) => writeProject(project));
    const files = sides[0].map(({ path }, index) => {
      for (const [at, side] of sides.entries()) writeFileSync(join(folder, String(at)), side[index].bytes);
      return [path, execFileSync('git', ['merge-file', '--stdout', '0', '1', '2'], { cwd: folder })];
    });
    return readProject(memoryFiles(Object.fromEntries(files)), '').project;
  }
  const scene = yard(marker('well', 8, 8));
  const base = projectWith([{ ...scene, layers: [...scene.layers, newObjectLayer(3, 'Props')] }]);
  const adding = (project, layerId, id, figure, name) =>
    changeScene(project, 1, (each) => addObjects(each, layerId, [newObject(id, figure, figure.role, name)]));

  test('each add an object, and the merged scene opens with both', async () => {
    const idInNewRun = async () => {
      vi.resetModules();
      return (await import('../edits/objects.ts')).newObjectId(base.scenes[0]);
    };
    const ours = adding(base, OBJECTS, await idInNewRun(), marker('', 20, 20), 'ours');
    const theirs = adding(base, 3, await idInNewRun(), marker('', 40, 20), 'theirs');
    const [both] = merged(base, ours, theirs).scenes;
    expect(['ours', 'theirs'].map((name) => findObject(both, name)?.object.x)).toEqual([20, 40]);
  });

  test('one deletes an area type while the other draws with it, and the shape gets the replacement', () => {
    const ours = replaceElement(base, 'areaType', AREA.water, AREA.shore);
    const theirs = adding(base, 3, 50, area(AREA.water, box(0, 0, 9, 9)), 'pond');
    expect(findObject(merged(base, ours, theirs).scenes[0], 'pond').object.role.area).toBe(AREA.shore);
  });
});

describe('a teleport', () => {
  const start = projectWith([
    yard(teleport('stairs', 20, 20, 'Cellar', 'foot'), teleport('hole', 60, 20, '', 'ledge'), marker('ledge', 90, 90)),
    cellar(marker('barrel', 10, 10), marker('foot', 100, 50)),
  ]);
  const [foot, ledge] = [
    { scene: 'Cellar', x: 100, y: 50 },
    { scene: 'Yard', x: 90, y: 90 },
  ];

  test("keeps its target when that takes another object's name, in the editor and in a game", () => {
    const project = renameObjects(start, 2, [2], 'barrel');
    expect(destinationsIn(project, 1)).toEqual([foot, ledge]);
    const pack = loadPack(packOf(project));
    expect(pack.scene('Yard').layers[1].objects[0].role).toEqual({
      kind: 'teleport',
      scene: 'Cellar',
      target: 'barrel',
    });
    const { legs } = pack.findJourney('small', { scene: 'Yard', x: 10, y: 10 }, { scene: 'Cellar', x: 150, y: 150 });
    expect(legs[1].path.points[0]).toMatchObject({ x: 100, y: 50 });
  });

  test('leads to the copy of a target that is copied or duplicated with it', () => {
    const copied = copy(start, 1, [2, 3]);
    expect(destinationsIn(paste(start, 1, copied, 5), 1)).toEqual([foot, ledge, { ...ledge, x: 95 }]);
    expect(destinationsIn(paste(start, 2, copied, 5), 2)).toEqual([{ ...ledge, scene: 'Cellar', x: 95 }]);
    const [, , layer] = duplicateLayer(start.scenes[0], OBJECTS, newLayerId(start.scenes[0])).layers;
    expect(layer.objects[1].role.target).toBe(layer.objects[2].id);
  });

  test('that is pasted alone into another scene still leads where it did', () => {
    expect(destinationsIn(paste(start, 2, copy(start, 1, [2])), 2)).toEqual([ledge]);
  });

  test('follows its scene when that is renamed while it is cut', () => {
    const [project, copied] = cut(start, 1, [1]);
    const pasted = paste(renameElement(project, 'scene', 2, 'Crypt'), 1, copied);
    expect(destinationsIn(pasted, 1)).toEqual([ledge, { ...foot, scene: 'Crypt' }]);
  });

  test('follows a target that is cut and pasted into another scene', () => {
    const [project, copied] = cut(start, 2, [2]);
    expect(destinationsIn(paste(project, 1, copied), 1)[0]).toEqual({ ...foot, scene: 'Yard' });
  });

  test('whose scene is changed keeps its target only if that scene has one object of the name', () => {
    const targetIn = (project) =>
      withRoleField(project, 1, findObject(project.scenes[0], 'hole').object, 'scene', 2).role.target;
    expect([targetIn(start), targetIn(renameObjects(start, 2, [1], 'ledge'))]).toEqual(['', 1]);
  });

  test('whose target is deleted is an error, and no new object takes its place', () => {
    const project = changeScene(start, 2, (scene) => {
      const without = removeObjects(scene, [2]);
      return addObjects(without, OBJECTS, [newObject(newObjectId(without), spot(9, 9), { kind: 'none' }, 'foot')]);
    });
    expect(problemsOf(project)).toEqual(['error: The teleport "stairs" leads to an object that was deleted.']);
  });

  test('that gives a name which fits several objects is a warning, until a rename settles it', () => {
    const project = projectWith([
      yard(teleport('hole', 60, 20, '', 'exit'), marker('exit', 9, 9), marker('exit', 90, 90)),
    ]);
    expect(problemsOf(project)).toEqual([
      expect.stringMatching(/^warning: .*"exit".*"Yard" has 2 objects of that name/),
    ]);
    const settled = renameObjects(renameObjects(project, 1, [2], 'entry'), 1, [3], 'way out');
    expect([problemsOf(settled), destinationsIn(settled, 1)]).toEqual([[], [ledge]]);
  });
});

describe('a patrol', () => {
  const stops = (y) => [waypoint('waypoint', 20, y, [road(2)]), waypoint('waypoint 2', 150, y)];
  const scenes = [yard(...stops(40), npc('guard', 20, 60)), cellar(...stops(160))];
  const renamed = (project) => renameObjects(renameObjects(project, 1, [1], 'gate'), 1, [2], 'well');
  const byName = {
    behaviours: [behaviour('round', { Go: [action('patrol', { waypoints: ['waypoint', 'waypoint 2'] })] })],
  };

  function expectToReach({ simulation, until }, name, scene, y) {
    const guard = simulation.npcs.find((each) => each.name === name && each.scene === scene);
    expect(until(() => Math.hypot(guard.position.x - 150, guard.position.y - y) < 8, 10)).toBeGreaterThan(1);
  }

  test('keeps its waypoints when they are renamed, though another scene has their old names', () => {
    const start = projectWith(scenes);
    const project = renamed(withPatrol(start, start.scenes[0], 3));
    expectToReach(playProject(project), 'guard', 'Yard', 40);
    expectToReach(watch(loadPack(packOf(project)).scene().createSimulation()), 'guard', 'Yard', 40);
  });

  test('that two scenes shared by name still takes each NPC round its own scene after a rename', () => {
    const sharing = [
      yard(...stops(40), npc('guard', 20, 60, { behaviour: 'round' })),
      cellar(...stops(160), npc('guard', 20, 60, { behaviour: 'round' })),
    ];
    const project = renamed(projectWith(sharing, byName));
    expectToReach(playProject(project), 'guard', 'Yard', 40);
    expectToReach(playProject(project), 'guard', 'Cellar', 160);
  });

  test("in a duplicated scene goes round the copy's waypoints", () => {
    const start = projectWith(scenes);
    const project = duplicateScene(withPatrol(start, start.scenes[0], 3), 1, newId(start.scenes));
    expectToReach(playProject(project), 'guard', 'Yard 2', 40);
  });

  test("that has lost a waypoint of its own scene is an error, and one of another scene's is not", () => {
    const start = projectWith([yard(...stops(40), npc('guard', 20, 60, { behaviour: 'round' })), scenes[1]], byName);
    const without = (sceneId) => problemsOf(changeScene(start, sceneId, (scene) => removeObjects(scene, [2])));
    expect(without(1)).toEqual(['error: The state "Go" of the behaviour "round" names a waypoint that was deleted.']);
    expect(without(2)).toEqual([]);
  });
});

test("a game's action is given the names of what its arguments refer to", () => {
  const parameters = ['target', 'waypoints', 'area'].map((kind) => ({ name: kind, label: '', kind, default: '' }));
  const given = { target: 'object:well', waypoints: ['gate'], area: 'Road' };
  const start = projectWith(
    [yard(marker('well', 9, 9), waypoint('gate', 40, 40), npc('ann', 20, 20, { behaviour: 'b' }))],
    {
      behaviours: [behaviour('b', { Go: [{ name: 'note', arguments: given }] })],
      gameActions: [{ name: 'note', label: '', description: '', parameters }],
    },
  );
  const project = renameElement(renameObjects(start, 1, [1], 'spring'), 'areaType', AREA.road, 'Street');
  const heard = [];
  const actions = { note: (call) => void heard.push(call.arguments) };
  watch(loadPack(packOf(project)).scene().createSimulation({ actions })).run(0.5);
  expect(heard).toEqual([{ target: 'object:spring', waypoints: ['gate'], area: 'Street' }]);
});

describe('an object that a property and a road point to', () => {
  const scene = yard(waypoint('lever', 20, 20, [road(2)]), waypoint('gate', 60, 20));
  scene.layers[1].objects[0].properties = [{ name: 'opens', type: 'object', value: 2 }];
  const start = projectWith([scene, cellar()]);

  test('is the same object after a cut and a paste, and a second paste makes a copy', () => {
    const [project, copied] = cut(start, 1, [2]);
    const pasted = paste(project, 1, copied);
    expect(pasted.scenes).toEqual(start.scenes);
    const [lever, , second] = paste(pasted, 1, copied).scenes[0].layers[1].objects;
    expect([lever.properties[0].value, second.name, second.id === 2]).toEqual([2, 'gate 2', false]);
  });

  test('is missed in the level checks while it is cut or lies in another scene', () => {
    const [project, copied] = cut(start, 1, [2]);
    const problems = [
      'error: The waypoint "lever" has a road to object 2, which is not a waypoint of this scene.',
      'warning: The waypoint "lever" has a property that points to object 2, which is not in this scene.',
    ];
    expect([problemsOf(project), problemsOf(paste(project, 2, copied))]).toEqual([problems, problems]);
  });
});

test('a Water area that is pasted after Shore replaced Water, and Lava was added, is Shore', () => {
  const start = projectWith([yard(area(AREA.water, box(0, 0, 50, 50)))]);
  const without = replaceElement(start, 'areaType', AREA.water, AREA.shore);
  const project = paste(withAreaType(without, newId(without.areaTypes), 'Lava'), 1, copy(start, 1, [1]));
  expect(project.scenes[0].layers[1].objects.map(({ role }) => role.area)).toEqual([AREA.shore, AREA.shore]);
});

test('ground of a new area type is saved, baked and priced, though its id is large', () => {
  const id = newId([]);
  const painted = withCells(
    {},
    Array.from({ length: 13 }, (_, row) => ({ column: 2, row, value: id })),
  );
  const start = withAreaType(
    projectWith([{ ...yard(area(id, box(100, 0, 120, 200))), paintedAreas: painted }]),
    id,
    'Mud',
    3,
  );
  const project = { ...start, agentTypes: [{ ...start.agentTypes[0], costs: { [id]: 2 } }] };
  const files = writeProject(project).map(({ path, bytes }) => [path, bytes]);
  const pack = loadPack(packOf(readProject(memoryFiles(Object.fromEntries(files)), '').project));
  expect(pack.scene().navigator().findPath({ x: 10, y: 100 }, { x: 190, y: 100 }).cost).toBeCloseTo(180 + 16 + 20);
});

test('a locked door that replaces one that the game opened is locked after a reload', () => {
  const start = projectWith([yard(door('gate', box(90, 0, 110, 200)))]);
  const pack = loadPack(packOf(start));
  pack.scene().setDoor('gate', true);
  const project = changeScene(start, 1, (scene) => {
    const without = removeObjects(scene, [1]);
    const locked = newObject(
      newObjectId(without),
      box(90, 0, 110, 200),
      { kind: 'door', open: false, key: 'brass' },
      'gate',
    );
    return addObjects(without, OBJECTS, [locked]);
  });
  pack.reload(packOf(project));
  expect(pack.scene().isDoorOpen('gate')).toBe(false);
  expect(pack.scene().navigator().reachable({ x: 20, y: 20 }, { x: 180, y: 20 })).toBe(false);
});

describe('links', () => {
  const [from, to] = [
    { x: 80, y: 100 },
    { x: 120, y: 100 },
  ];
  const start = projectWith([yard(box(90, 0, 110, 200), link('leap', [80, 100], [120, 100]))]);
  const costsIn = (project, options = {}) =>
    [new LiveProject(project), loadPack(packOf(project))].map((each) =>
      each.scene().navigator().findPath(from, to, options),
    );

  test('are priced and forbidden by the area type that replaces Jump', () => {
    const id = newId(start.areaTypes);
    const project = replaceElement(withAreaType(start, id, 'Climb', 5), 'areaType', AREA.jump, id);
    expect(costsIn(project).map(({ cost }) => cost)).toEqual([200, 200]);
    expect(costsIn(project, { exclude: ['Climb'] }).map(({ status }) => status)).toEqual([
      'unreachable',
      'unreachable',
    ]);
  });

  test('are priced by the same area type after a save, whatever its id', () => {
    const id = newId(start.areaTypes);
    const files = writeProject({ ...withAreaType(start, id, 'Climb', 5), linkArea: id }).map(({ path, bytes }) => [
      path,
      bytes,
    ]);
    expect(costsIn(readProject(memoryFiles(Object.fromEntries(files)), '').project)[0].cost).toBe(200);
  });

  test('pay no heed to the id that Jump has in a new project', () => {
    expect(costsIn({ ...start, linkArea: AREA.terrain }, { exclude: ['Jump'] }).map(({ cost }) => cost)).toEqual([
      40, 40,
    ]);
  });
});

describe("a behaviour's target in another scene", () => {
  const behaviours = [behaviour('fetch', { Go: [action('goTo', { target: 'waypoint:well' })] })];
  const fetcher = npc('Ann', 20, 20, { behaviour: 'fetch' });
  const targetOf = ({ npcs }) => npcs.behaviours[0].states[0].enter[0].arguments.target;

  test('is a warning while nothing leads there', () => {
    const problemsWith = (...figures) =>
      problemsOf(projectWith([yard(fetcher, ...figures), cellar(waypoint('well', 50, 50))], { behaviours }));
    expect(problemsWith()).toEqual([expect.stringMatching(/^warning: .*"Cellar", but its NPCs in "Yard" have no way/)]);
    expect(problemsWith(teleport('hole', 90, 90, 'Cellar', 'well'))).toEqual([]);
  });

  test("does not take the place of the scene's own when it is cut and pasted there", () => {
    const scenes = [yard(waypoint('well', 50, 50), fetcher), cellar(waypoint('well', 90, 90))];
    const project = projectWith(scenes, { behaviours });
    const [without, copied] = cut(project, 1, [sceneOf(project, 1).layers.at(-1).objects[0].id]);
    const pasted = paste(without, 2, copied);
    expect(targetOf(pasted)).toEqual(targetOf(project));
    expect(problemsOf(pasted)).toEqual([expect.stringMatching(/^error: .*a waypoint that was deleted/)]);
  });

  test('keeps its name in an export of one scene, as a teleport does', () => {
    const scenes = [yard(fetcher, teleport('hole', 90, 90, 'Cellar', 'well')), cellar(waypoint('well', 50, 50))];
    const whole = projectWith(scenes, { behaviours });
    const baked = bakeProject({ project: { ...whole, scenes: [whole.scenes[0]] }, images: new Map(), warnings: [] });
    const [pack, map] = ['a.pack', 'a.tmj'].map((name) => exportFiles(baked, name, whole.scenes).files[0].bytes);
    const { role } = loadPack(pack).scene().layers.at(-1).objects[1];
    expect(role).toMatchObject({ scene: 'Cellar', target: 'well' });
    expect(decodeText(map)).toMatch(/waypoint:well.*"Cellar".*"well"/s);
    expect(decodeText(map)).not.toContain('deleted');
  });
});

test('an NPC that is a target is that of its spawn, or one that the game adds under its name', () => {
  const behaviours = [behaviour('chase', { Go: [action('goTo', { target: 'npc:Bob' })] })];
  const figures = [npc('Ann', 100, 100, { behaviour: 'chase' }), npc('Bob', 180, 100), npc('Cid', 60, 100)];
  const project = changeScene(projectWith([yard(...figures)], { behaviours }), 1, (scene) =>
    changeObjects(scene, [scene.layers.at(-1).objects[2].id], (object) => ({ ...object, name: 'Bob' })),
  );
  const placeOfAnn = (...added) => {
    const { simulation, run } = playProject(project);
    for (const at of added) simulation.spawn({ name: 'Bob', at });
    run(0.5);
    return simulation.npc('Ann').position;
  };
  expect(placeOfAnn().x).toBeGreaterThan(105);
  expect(placeOfAnn({ x: 100, y: 40 }).y).toBeLessThan(95);
});

test('a pack keeps the home surface, wherever that is in the list', () => {
  const project = projectWith([yard()]);
  const surfaces = project.surfaces.toReversed();
  const widthWith = (homeSurface) =>
    loadPack(packOf({ ...project, surfaces: [surfaces[1], surfaces[2], surfaces[0]], homeSurface }))
      .scene()
      .bottleneck({ x: 50, y: 100 }, { x: 150, y: 100 });
  expect([widthWith(SURFACE.land), widthWith(undefined)].map(Boolean)).toEqual([true, false]);
});
