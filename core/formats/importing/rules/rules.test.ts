import { describe, expect, test } from 'vitest';
import { SceneSources } from '../../../bake/sources.ts';
import { at } from '../../../bake/testing/scenes.ts';
import { distanceToOutline } from '../../../geometry/outline.ts';
import { AREA } from '../../../scene/defaults.ts';
import { tileInfoOf } from '../../../scene/tilesets.ts';
import * as ldtk from '../../ldtk/testing/projects.ts';
import * as maps from '../../tiled/testing/maps.ts';

const { box, cellsOf, jsonMap, layerOf, objects, objectsOf, openJson, properties, sheet, tiles } = maps;
const rolesOf = (map) => objectsOf(map).map(({ role }) => role);
const open = (list, ...rules) => openJson([objects('Things', list)], {}, rules);
const warningsOf = ({ warnings }) => warnings.filter((warning) => !warning.startsWith('Nothing in'));

/** The cells row by row, with # where the middle is solid. */
function solidCells({ project }) {
  const [scene] = project.scenes;
  const solids = new SceneSources(project, scene).solidsIn(scene.bounds);
  const middles = [8, 24].flatMap((y) => [8, 24, 40, 56].filter((x) => x < scene.bounds.right).map((x) => at(x, y)));
  return middles.map((middle) => (solids.some((solid) => !distanceToOutline(solid, middle)) ? '#' : '.')).join('');
}

describe('tiles', () => {
  const tileProperties = [
    { enter_from: '' },
    { enter_from: 'up' },
    { collides: true },
    { surfable: true, key: 'brass' },
  ];
  const tilesets = [sheet({ tiles: tileProperties.map((values, id) => ({ id, properties: properties(values) })) })];
  const openTiles = (...rules) =>
    openJson([tiles('Ground', [1, 2, 0, 4]), tiles('Above', [0, 1, 3, 0])], { tilesets }, rules);
  const blocking = { tileProperty: 'enter_from', value: '', is: 'solid' };

  test.each([
    ['the conventions alone', [], '..#.'],
    ['an empty value', [blocking], '###.'],
    ['a property with any value', [{ layer: 'ground', tileProperty: 'ENTER*', is: 'solid' }], '###.'],
    ['a tile on one layer only', [{ ...blocking, layer: 'Ground' }], '#.#.'],
    [
      'a later layer over an earlier tile, and over the conventions',
      [blocking, { layer: 'Above', is: 'nothing' }],
      '#...',
    ],
    [
      'a later tile over an earlier layer',
      [
        { layer: 'G*', is: 'solid' },
        { tileProperty: 'surfable', is: 'nothing' },
      ],
      '###.',
    ],
    [
      'a later layer over an earlier tile',
      [
        { tileProperty: 'surfable', is: 'nothing' },
        { layer: 'G*', is: 'solid' },
      ],
      '####',
    ],
    ['a property that the conventions took', [{ tileProperty: 'collides', is: 'nothing' }], '....'],
  ])('%s', (_, rules, expected) => {
    const map = openTiles(...rules);
    expect([solidCells(map), warningsOf(map)]).toEqual([expected, []]);
  });

  test('a property makes an area in the tileset itself', () => {
    const map = openTiles({ tileProperty: 'surfable', is: 'area', area: 'water' });
    expect(map.project.tilesets).toHaveLength(1);
    expect(tileInfoOf(map.project.tilesets, cellsOf(layerOf(map, 'Ground'))[3]).area).toBe(AREA.water);
  });

  test('a kind that needs an object gets one for each cell, whose id does not depend on the others', () => {
    const door = { tileProperty: 'key', is: 'door', key: '{key}' };
    const [alone] = objectsOf(openTiles(door));
    expect(alone).toMatchObject({
      x: 16,
      y: 16,
      shape: { width: 16, height: 16 },
      role: { kind: 'door', key: 'brass' },
    });
    expect(objectsOf(openTiles(door, { ...blocking, is: 'item' }))).toContainEqual(alone);
  });

  test("a prop has its tile's properties, unless it sets them itself", () => {
    const props = [{}, { key: 'tin' }].map((values) => box('', values, { gid: 4 }));
    const map = openJson([objects('Things', props)], { tilesets }, [{ property: 'key', value: 'brass', is: 'item' }]);
    expect(rolesOf(map).map(({ kind }) => kind)).toEqual(['item', 'none']);
  });

  test('a prop whose tile blocks can be freed by its class', () => {
    const bush = box('Bush', {}, { gid: 3, x: 0, y: 16, width: 16, height: 16 });
    const openBush = (...rules) => solidCells(openJson([objects('Things', [bush])], { tilesets }, rules));
    expect([openBush(), openBush({ class: 'bush', is: 'nothing' })]).toEqual(['#...', '....']);
  });
});

describe('objects', () => {
  test("a game's own class keeps its properties, and the conventions do not read them", () => {
    const map = open([box('trap', { trapDamage: 'lots' })], { class: 'trap', is: 'nothing' });
    expect(objectsOf(map)).toMatchObject([
      { role: { kind: 'none' }, properties: [{ name: 'trapDamage', value: 'lots' }] },
    ]);
  });

  test('a rule for a layer outweighs a class, unless it has keepOwn', () => {
    const kinds = (more) => rolesOf(open([box(''), box('door')], { layer: 'Things', is: 'solid', ...more }));
    expect(kinds()).toMatchObject([{ kind: 'collider' }, { kind: 'collider' }]);
    expect(kinds({ keepOwn: true })).toMatchObject([{ kind: 'collider' }, { kind: 'door' }]);
  });

  test('fields come from what a pattern caught, or else from properties', () => {
    const rule = { class: 'gate_{key}', is: 'door', key: '{key} key', open: '{Raised}' };
    const gates = [box('gate_Red', { key: 'blue', raised: true }), box('gate_Tin')];
    expect(rolesOf(open(gates, rule))).toEqual([
      { kind: 'door', key: 'Red key', open: true },
      { kind: 'door', key: 'Tin key', open: false },
    ]);
  });

  test('a property that is false does not count, unless its value is asked for', () => {
    const things = [box('', { heavy: true }), box('', { heavy: false })];
    const kinds = (more) => rolesOf(open(things, { property: 'heavy', is: 'solid', ...more })).map(({ kind }) => kind);
    expect([kinds(), kinds({ value: false })]).toEqual([
      ['collider', 'none'],
      ['none', 'collider'],
    ]);
  });

  test('a teleport finds its scene by a file name, and keeps its cell', () => {
    const warp = box('', { act1: 'say hi', act2: 'warp ../maps/CAVE.tmx,3,4', act3: 'warp Far.tmx,1,1' });
    const rule = {
      property: 'act*',
      value: 'warp {map},{x},{y}',
      is: 'teleport',
      scene: '{map}',
      column: '{x}',
      row: '{y}',
    };
    const world = { type: 'world', maps: ['town.tmj', 'cave.tmj'].map((fileName) => ({ fileName, x: 0, y: 0 })) };
    const files = { 'all.world': world, 'town.tmj': jsonMap([objects('O', [warp])]), 'cave.tmj': jsonMap([]) };
    expect(rolesOf(maps.open(files, [rule]))).toEqual([{ kind: 'teleport', scene: 2, target: '', column: 3, row: 4 }]);
  });

  test('a teleport keeps its rotation, unless only that puts it off the map', () => {
    const places = [
      { id: 1, x: 16, y: 16 },
      { id: 2, x: 16, y: 0 },
      { id: 3, x: 16, y: -40 },
    ];
    const warps = places.map((place) => box('warp', {}, { ...place, rotation: 180 }));
    const map = open(warps, { class: 'warp', is: 'teleport' });
    expect(Object.fromEntries(objectsOf(map).map(({ id, rotation }) => [id, rotation]))).toEqual({
      1: 180,
      2: 0,
      3: 180,
    });
    expect(warningsOf(map)).toEqual([expect.stringContaining('object 2: Its rotation of 180° puts this teleport off')]);
  });

  test('a value that does not fit, a name that nothing has and a rule that matches nothing each warn', () => {
    const rules = [
      { class: 'warp', is: 'teleport', x: '{tx}', y: '{typo}' },
      { class: 'wrap', is: 'solid' },
    ];
    expect(warningsOf(open([box('warp', { tx: 'left' }, { id: 7 })], ...rules))).toEqual([
      'map.tmj: object 7: rule 1: "x" must be a number within ±8,000,000, but is "left".',
      'Rule 1 uses {typo}, but nothing that it matches has that property.',
      'Rule 2 had no effect, since nothing matches { "class": "wrap", "is": "solid" }. The classes are "warp".',
    ]);
  });
});

describe('LDtk', () => {
  const ground = ldtk.intGrid('Ground', { autoLayerTiles: [ldtk.tile(0, 48, 0)] });

  test.each([
    ['empty cells', [{ layer: 'gro*', intGrid: 0, is: 'solid' }], '#..#####'],
    ['a value by its name', [{ intGrid: 'POND', is: 'solid' }], '##.....#'],
    ['a layer, which leaves its empty cells and its drawn tiles', [{ layer: '*', is: 'solid' }], '###....#'],
    ['any value, which is not an empty cell', [{ intGrid: '*', is: 'solid' }], '###....#'],
    ['a wall that is none', [{ intGrid: 1, is: 'nothing' }], '........'],
  ])('%s', (_, rules, expected) => expect(solidCells(ldtk.openLayers([ground], rules))).toBe(expected));

  test("a tile's enum tags and custom data are its properties", () => {
    const [tileset] = ldtk.project([]).defs.tilesets;
    const notes = {
      enumTags: [{ enumValueId: 'Rock', tileIds: [1] }],
      customData: [{ tileId: 2, data: 'blocks: yes' }],
    };
    const floor = ldtk.layer('Tiles', 'Floor', { gridTiles: [0, 1, 2].map((t) => ldtk.tile(t, 16 * t, 0)) });
    const file = ldtk.project([ldtk.level('Hall', [floor])], { defs: { tilesets: [{ ...tileset, ...notes }] } });
    const solidBy = (rule) => solidCells(ldtk.openFiles({ 'game.ldtk': file }, [{ ...rule, is: 'solid' }]));
    expect(solidBy({ tileProperty: 'rock' })).toBe('.#......');
    expect(solidBy({ tileProperty: 'customData', value: 'blocks*' })).toBe('..#.....');
  });

  test('a teleport follows a reference to an entity of another level', () => {
    const to = ldtk.field('to', 'EntityRef', { entityIid: 'b', levelIid: 'cave' });
    const levelWith = (name, iid, ...entityInstances) =>
      ldtk.level(name, [ldtk.layer('Entities', 'Things', { entityInstances })], { iid });
    const file = ldtk.project([
      levelWith('Hall', 'hall', ldtk.entity('Rock', 8, 8, { iid: 'a', fieldInstances: [to] })),
      levelWith('Deep', 'cave', ldtk.entity('Rock', 8, 8), ldtk.entity('Rock', 9, 9, { iid: 'b' })),
    ]);
    const map = ldtk.openFiles({ 'game.ldtk': file }, [{ property: 'to', is: 'teleport', target: '{to}' }]);
    expect(rolesOf(map)).toEqual([{ kind: 'teleport', scene: 2, target: 2 }]);
  });
});
