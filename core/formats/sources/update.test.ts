import { describe, expect, test } from 'vitest';
import { cellAt, withCells } from '../../scene/cells.ts';
import { AREA, newObject, newObjectLayer, newProject, newScene } from '../../scene/defaults.ts';
import { addLayer, changeLayer } from '../../scene/edits/layers.ts';
import { addObjects, removeObjects } from '../../scene/edits/objects.ts';
import { changeTileset, setTileFields } from '../../scene/edits/tilesets.ts';
import { tileIdOf, tilesetIdOf } from '../../scene/tile.ts';
import * as ldtk from '../ldtk/testing/projects.ts';
import { readProject } from '../native/read.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { box, jsonMap, objects, png, properties, sheet, tiles } from '../tiled/testing/maps.ts';
import { Studio, savedFiles } from './testing/studio.ts';

const thing = (id, name, x = 4, more = {}) => box('', {}, { id, name, x, ...more });
const warp = (id, scene, target) => box('teleport', { scene, target }, { id, name: 'warp' });
const map = (things, cells = [1, 1, 1, 1], more = {}) =>
  jsonMap([tiles('Ground', cells, { id: 1 }), objects('Things', things, { id: 2 })], {
    tilesets: [{ firstgid: 1, source: '../sheet.tsj' }],
    ...more,
  });

const [TOWN, CAVE] = ['game/maps/town.tmj', 'game/maps/cave.tmj'];
const GAME = {
  'game/sheet.tsj': { type: 'tileset', ...sheet() },
  'game/sheet.png': png(64, 32),
  [CAVE]: map([thing(1, 'exit')]),
  [TOWN]: map([warp(1, 'cave', 'exit'), thing(2, 'gate')]),
};
const studio = () => new Studio(GAME, ['game/maps']);
const COLLIDER = { kind: 'collider' };
const own = (id, name) => newObject(id, { x: 9, y: 9, rotation: 0, shape: { kind: 'point' } }, { kind: 'none' }, name);
const groundOf = (scene) => [0, 1].map((column) => tileIdOf(cellAt(scene.layers[0].cells, column, 0)));

test('with nothing changed, the project is the same one, even when every map is read again', () => {
  const game = studio();
  game.set('town', 'gate', { role: COLLIDER });
  for (const request of [{}, { rules: [] }, { add: ['game/maps', TOWN] }]) {
    expect(game.update({}, request)).toMatchObject({ changes: [], images: new Map() });
    expect(game.project).toBe(game.before);
  }
});

describe('an update', () => {
  test("brings the artist's changes, and keeps own objects, layers, painted areas, scenes and roles", () => {
    const game = studio();
    game.set('town', 'gate', { role: COLLIDER });
    game.edit('town', (scene) => ({
      ...addLayer(addObjects(scene, 2, [own(500_000_001, 'post')]), newObjectLayer(500_000_002, 'Mine')),
      paintedAreas: withCells({}, [{ column: 1, row: 1, value: AREA.water }]),
    }));
    game.project = changeTileset(game.project, 1, (tileset) => setTileFields(tileset, [1], { solid: true }));
    game.project.scenes.push(newScene(500_000_003, 'Attic', 2, 2));

    const things = [warp(1, 'cave', 'exit'), thing(2, 'gate', 20), thing(3, 'well', 9)];
    const { messages, report } = game.update({ [TOWN]: map(things, [1, 2, 1, 1]) });
    expect(game.objects('town').map(({ name }) => name)).toEqual(expect.arrayContaining(['gate', 'well', 'post']));
    expect(game.object('town', 'gate')).toMatchObject({ x: 20, role: COLLIDER });
    expect(game.object('town', 'warp').role).toMatchObject({ scene: game.scene('cave').id, target: 1 });
    expect(groundOf(game.scene('town'))).toEqual([0, 1]);
    expect(cellAt(game.scene('town').paintedAreas, 1, 1)).toBe(AREA.water);
    expect(game.scene('town').layers.map(({ name }) => name)).toContain('Mine');
    expect([game.sceneNames, game.project.tilesets[0].tiles[1].solid]).toEqual([['cave', 'town', 'Attic'], true]);
    expect(messages).toHaveLength(3);
    expect([report, game.scene('cave')]).toEqual([null, game.before.scenes[0]]);
    expect(game.update().changes).toEqual([]);
  });

  test('gives art to the source and navigation to Polku where both changed one thing', () => {
    const game = studio();
    game.set('town', 'gate', { x: 11, role: COLLIDER });
    const { changes } = game.update({ [TOWN]: map([thing(2, 'gate', 20, { type: 'door' })]) });
    expect(game.object('town', 'gate')).toMatchObject({ x: 20, role: COLLIDER });
    const conflicts = changes.filter(({ kind }) => kind === 'conflict');
    expect(conflicts.map(({ winner }) => winner).sort()).toEqual(['ours', 'theirs']);
    expect(conflicts[0].place).toMatchObject({ scene: game.scene('town').id, object: 2 });
  });

  test('leaves deleted what Polku deleted, and keeps what the source deleted and Polku changed', () => {
    const game = studio();
    game.edit('town', (scene) => removeObjects(scene, [1]));
    game.set('town', 'gate', { role: COLLIDER });
    game.update({ [TOWN]: map([warp(1, 'cave', 'exit')]) });
    game.update({ [TOWN]: map([warp(1, 'cave', 'exit')], [2, 2, 2, 2]) });
    expect(game.objects('town').map(({ name }) => name)).toEqual(['gate']);
  });

  test('follows objects that the source numbers anew', () => {
    const game = studio();
    game.set('town', 'gate', { role: COLLIDER });
    game.update({ [TOWN]: map([thing(1, 'well', 9), warp(2, 'cave', 'exit'), thing(3, 'gate')]) });
    game.update({ [TOWN]: map([thing(1, 'well', 10), thing(3, 'portal', 7)]) });
    expect(game.objects('town')).toMatchObject([
      { name: 'well', x: 10, role: { kind: 'none' } },
      { name: 'portal', id: 2, x: 7, role: COLLIDER },
    ]);
  });

  test('leads a teleport to a map that it did not lead to before, under its name in Polku', () => {
    const game = studio();
    game.edit('town', (scene) => ({ ...scene, name: 'Capital' }));
    game.update({ [CAVE]: map([thing(1, 'exit'), warp(2, 'town.tmj', 'gate')]) });
    expect(game.object('cave', 'warp').role).toMatchObject({ scene: game.scene('Capital').id, target: 2 });
  });

  test('applies new rules, and drops old ones', () => {
    const game = studio();
    game.update({}, { rules: [{ layer: 'Ground', is: 'area', area: 'Mud' }] });
    const mud = game.project.areaTypes.find(({ name }) => name === 'Mud');
    expect([game.scene('cave').layers[0].area, game.project.surfaces[0].areas.at(-1)]).toEqual([mud.id, mud.id]);
    game.update({}, { rules: [] });
    expect([game.scene('cave').layers[0].area, game.project.areaTypes]).toEqual([undefined, newProject('').areaTypes]);
  });

  test('keeps to an area type that was renamed in Polku, and to the cost that it was given there', () => {
    const muddy = (cells, cost) => map([], cells, { properties: properties({ area: 'Mud', cost }) });
    const game = new Studio({ ...GAME, [TOWN]: muddy([1, 1, 1, 1], 2) }, ['game/maps']);
    Object.assign(game.project.areaTypes.at(-1), { name: 'Mire', cost: 7 });
    const { areaTypes } = structuredClone(game.project);
    game.update({ [TOWN]: muddy([2, 2, 2, 2], 2) }, { rules: [] });
    expect([game.project.areaTypes, game.scene('town').defaultArea]).toEqual([areaTypes, areaTypes.at(-1).id]);
  });

  test('brings a changed image and a new tileset, without taking the name of another image', () => {
    const game = studio();
    const tilesets = [{ firstgid: 1, source: '../sheet.tsj' }, sheet({ firstgid: 20, name: 'Snow' })];
    const [snow, wider] = [png(32, 32), png(64, 48)];
    const changed = { 'game/maps/sheet.png': snow, [CAVE]: map([], [20, 1, 1, 1], { tilesets }) };
    expect(game.update(changed).images).toEqual(new Map([['images/sheet-2.png', snow]]));
    const { images, messages } = game.update({ 'game/sheet.png': wider });
    expect([images, messages.at(-1)]).toEqual([new Map([['images/sheet.png', wider]]), expect.stringMatching('image')]);
    const used = [0, 1].map((column) => tilesetIdOf(cellAt(game.scene('cave').layers[0].cells, column, 0)));
    expect(used.map((id) => game.project.tilesets.find((each) => each.id === id).name)).toEqual(['Snow', 'Sheet']);
  });
});

describe('maps that come, go and move', () => {
  test('a new map is added, with the same id in any copy of the project', () => {
    const [a, b] = [studio(), studio()];
    for (const game of [a, b]) game.update({ 'game/maps/alley.tmj': map([warp(1, 'town', 'gate')]) });
    expect([a.sceneNames, a.project.tilesets.length]).toEqual([['cave', 'town', 'alley'], 1]);
    expect(a.object('alley', 'warp').role).toMatchObject({ scene: a.scene('town').id, target: 2 });
    expect(savedFiles(a.project)).toEqual(savedFiles(b.project));
  });

  test('a deleted map takes its scene along, unless that holds work', () => {
    const game = new Studio({ ...GAME, 'game/maps/alley.tmj': map([]) }, ['game/maps']);
    game.set('cave', 'exit', { role: COLLIDER });
    const { changes } = game.update({ [CAVE]: null, 'game/maps/alley.tmj': null });
    expect([game.sceneNames, game.scene('cave').source]).toEqual([['cave', 'town'], undefined]);
    expect(changes.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['removed', 'conflict']));
  });

  test('a scene that was deleted in Polku stays away until its map is named or changes', () => {
    for (const [changed, request] of [
      [{}, { add: [CAVE] }],
      [{ [CAVE]: map([thing(1, 'exit', 9)]) }, {}],
    ]) {
      const game = studio();
      game.project.scenes.shift();
      game.update({}, { add: ['game/maps'], rules: [] });
      expect(game.sceneNames).toEqual(['town']);
      game.update(changed, request);
      expect(game.scene('cave').id).toBe(game.object('town', 'warp').role.scene);
    }
  });

  test('a damaged map, as one that is half saved, keeps its scene', () => {
    const game = studio();
    const { warnings } = game.update({ [CAVE]: '{"tilewidth": ' });
    expect([game.sceneNames, warnings[0]]).toEqual([['cave', 'town'], expect.stringContaining('cave.tmj')]);
    game.update({ [CAVE]: map([thing(1, 'exit', 9)]) });
    expect(game.objects('cave')).toMatchObject([{ x: 9 }]);
  });

  test('a renamed map is still its scene', () => {
    const game = studio();
    game.set('town', 'gate', { role: COLLIDER });
    game.update({ [TOWN]: null, 'game/maps/city.tmj': GAME[TOWN] });
    expect([game.sceneNames, game.object('city', 'gate').role]).toEqual([['cave', 'city'], COLLIDER]);
  });

  test("a map's name is the same whether its accents are stored with their letters or apart, as on macOS", () => {
    const [composed, apart] = ['NFC', 'NFD'].map((form) => 'game/maps/mäki.tmj'.normalize(form));
    const game = new Studio({ ...GAME, [composed]: map([thing(1, 'gate')]) }, ['game/maps']);
    game.set('mäki', 'gate', { role: COLLIDER });
    const { changes } = game.update({ [composed]: null, [apart]: map([thing(1, 'gate', 20)]) });
    expect([changes.length, game.sceneNames]).toEqual([1, ['cave', 'mäki', 'town']]);
    expect(game.object('mäki', 'gate')).toMatchObject({ x: 20, role: COLLIDER });
  });

  test('a moved source is refused until it is pointed to again', () => {
    const moved = Object.entries(GAME).flatMap(([path, content]) => [
      [path, null],
      [`art/${path}`, content],
    ]);
    for (const request of [{ move: { from: 'game/maps', to: 'art/game/maps' } }, { add: ['art/game/maps'] }]) {
      const game = studio();
      game.set('town', 'gate', { role: COLLIDER });
      expect(() => game.update(Object.fromEntries(moved))).toThrow("game/maps: The project's source is not there");
      expect(game.update({}, request)).toMatchObject({ changes: [], images: new Map(), missing: [] });
      expect([game.project.source.paths, game.scene('town').source.path]).toEqual([['art/game/maps'], `art/${TOWN}`]);
    }
  });

  test('no scene goes because its source is missing, or because a wrong one was pointed to', () => {
    const game = new Studio({ ...GAME, 'game/other/alley.tmj': map([]) }, [TOWN, CAVE]);
    expect(game.update({ [CAVE]: null }).missing).toEqual([CAVE]);
    game.update({}, { move: { from: CAVE, to: 'game/other' } });
    game.update({}, { rules: [] });
    expect(game.sceneNames).toEqual(['town', 'cave', 'alley']);
  });

  test('maps can be added to a project that was never imported', () => {
    const game = studio();
    game.project = newProject('Mine', [newScene(1, 'town', 2, 2)]);
    game.update({}, { add: ['game/maps'] });
    expect([game.sceneNames, game.scene('town').layers]).toEqual([['town', 'cave', 'town 2'], []]);
    expect(game.update({}, { rules: [] }).changes).toEqual([]);
  });
});

describe('with no record', () => {
  test('an unchanged source changes nothing, and is followed from then on', () => {
    const game = studio();
    game.forgetRecord();
    game.edit('town', (scene) => ({ ...addObjects(scene, 2, [own(3, 'post')]), name: 'Capital' }));
    expect(game.update().changes).toEqual([]);
    game.update({ [TOWN]: map([thing(2, 'gate', 20), thing(3, 'well', 30)]) });
    expect(
      game
        .objects('Capital')
        .map(({ name, x }) => `${name} ${x}`)
        .sort(),
    ).toEqual(['gate 20', 'post 9', 'well 30']);
  });

  test("what differs is kept from both sides, and the source's copy is the one that follows it", () => {
    const game = studio();
    game.forgetRecord();
    game.set('town', 'gate', { role: COLLIDER });
    game.edit('town', (scene) => changeLayer(scene, 1, (layer) => ({ ...layer, cells: {} })));
    const { changes } = game.update({ [TOWN]: map([thing(2, 'gate', 20)], [2, 2, 2, 2]) });
    expect(changes.map(({ kind }) => kind)).toContain('conflict');
    game.update({ [TOWN]: map([thing(2, 'gate', 25)], [2, 2, 2, 2]) });
    const gates = game.objects('town').filter(({ name }) => name === 'gate');
    expect(gates.map(({ x, role }) => `${x} ${role.kind}`).sort()).toEqual(['25 none', '4 collider']);
    expect(game.scene('town').layers.filter(({ kind }) => kind === 'tiles')).toHaveLength(2);
  });

  test('a damaged record is a warning, and the next update mends it', () => {
    const game = studio();
    const files = savedFiles(game.project);
    const damaged = { 'sources/index.json': '<<<<<<< ours', 'sources/scene-1.json': '{}' };
    const opened = readProject(memoryFiles({ ...files, ...damaged }), '');
    expect(opened.warnings.filter((warning) => warning.includes('sources/'))).toHaveLength(2);
    game.project = opened.project;
    game.project.source.record.scenes[0].content = '12:AAAA';
    expect(game.update().changes).toEqual([]);
    expect(savedFiles(game.project)).toEqual(files);
  });
});

test("LDtk's levels, layers and entities are followed by its own ids", () => {
  const rock = (iid, x) => ldtk.entity('Rock', x, 8, { iid });
  const things = (name, ...entityInstances) => ldtk.layer('Entities', name, { layerDefUid: 2, entityInstances });
  const hall = ldtk.level('Hall', [things('Things', rock('a', 8), rock('b', 24))], { iid: 'hall' });
  const game = new Studio({ ...ldtk.IMAGES, 'game.ldtk': ldtk.project([hall]) }, ['game.ldtk']);
  const [{ id }, second] = [game.scene('Hall'), game.objects('Hall')[1]];
  game.edit('Hall', (scene) =>
    addObjects(removeObjects(scene, [second.id]), scene.layers[0].id, [{ ...second, role: COLLIDER }]),
  );

  const layers = [things('Props', rock('c', 50), rock('b', 30)), ldtk.intGrid('Ground')];
  const levels = [ldtk.level('Porch', [], { iid: 'porch' }), ldtk.level('Lobby', layers, { iid: 'hall' })];
  const { changes } = game.update({ 'game.ldtk': ldtk.project(levels) });
  expect([game.sceneNames, game.scene('Lobby').id]).toEqual([['Lobby', 'Porch'], id]);
  expect(game.scene('Lobby').layers.map(({ name }) => name)).toEqual(['Ground', 'Props']);
  expect(game.objects('Lobby')).toMatchObject([{ role: { kind: 'none' } }, { id: second.id, role: COLLIDER }]);
  expect(changes.filter(({ kind }) => kind === 'conflict')).toEqual([]);
});
