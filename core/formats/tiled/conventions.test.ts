import { describe, expect, test } from 'vitest';
import { AREA, SURFACE } from '../../scene/defaults.ts';
import * as maps from './testing/maps.ts';

const { areaOf, box, layerOf, line, objects, objectsOf, openJson, properties, sheet, tiles } = maps;
const openObject = (object) => openJson([objects('O', [object])]);
const roleOf = (object) => objectsOf(openObject(object))[0].role;
const kinds = (map) => objectsOf(map).map(({ role }) => role.kind);
const withTile = (values) => ({ tilesets: [sheet({ tiles: [{ id: 1, properties: properties(values) }] })] });

describe('what is solid', () => {
  test.each(['Collision', 'COLLIDERS', 'solid', ' Obstacles '])('all on a layer named "%s"', (name) => {
    const { report } = openJson([tiles(name, [1, 0, 2, 3]), objects(name, [box(''), box('Crate'), box('trap')])]);
    expect(report.solids).toEqual([`3 tiles on "${name}"`, `2 objects on "${name}"`]);
  });

  test('the property collides outweighs the name of a layer', () => {
    const layer = (name, collides) => tiles(name, [1, 0, 0, 0], { properties: properties({ collides }) });
    expect(openJson([layer('Trees', true), layer('Solid', false)]).report.solids).toEqual(['1 tile on "Trees"']);
  });

  test.each([{ collides: true }, { Solid: 'true' }, { COLLISION: ' Yes' }])('a tile with %j, anywhere', (values) => {
    const { report } = openJson([tiles('L', [1, 2, 2, 0]), objects('O', [{ gid: 2 }])], withTile(values));
    expect(report.solids).toEqual(['2 tiles on "L"', '1 object on "O"']);
  });

  test('a value that is neither true nor false is named, as is a map with nothing solid', () => {
    expect(openJson([tiles('L', [2, 0, 0, 0])], withTile({ solid: 'maybe' })).warnings).toEqual([
      'map.tmj: tile 1: "solid" is neither true nor false, so it has no effect.',
      'Nothing in map.tmj was taken as solid. Choose the layers or tiles that block.',
    ]);
  });
});

describe('roles', () => {
  const usual = { oneWay: false, requires: '', cost: null, enabled: true };
  const given = { oneWay: true, requires: 'rope', cost: 0, enabled: false };
  const surfaces = { fromSurface: SURFACE.land, toSurface: SURFACE.water };

  test.each([
    [box('Collision'), { kind: 'collider' }],
    [{ class: 'COLLIDER' }, { kind: 'collider' }],
    [box('area', { area: 'road', overpass: true }), { kind: 'area', area: AREA.road, overpass: true }],
    [line('link'), { kind: 'link', fromSurface: null, toSurface: null, ...usual }],
    [line('link', { ...given, fromSurface: 'Land', tosurface: 'water' }), { kind: 'link', ...surfaces, ...given }],
    [
      box('border', { from: 'Bank', to: 'Shore', spacing: 24 }),
      { kind: 'border', fromArea: AREA.bank, toArea: AREA.shore, spacing: 24, ...usual },
    ],
    [box('door'), { kind: 'door', open: false, key: '' }],
    [box('door', { Open: 'TRUE', key: 7 }), { kind: 'door', open: true, key: '7' }],
    [box('teleport', { scene: 'Cave', target: 'mouth' }), { kind: 'teleport', scene: 'Cave', target: 'mouth' }],
    [box('trap'), { kind: 'trap' }],
    [box('item', { tags: 'food, red,,' }), { kind: 'item', tags: ['food', 'red'] }],
    [box('spawn', { agent: 'LARGE' }), { kind: 'spawn', agent: 3 }],
    [line('route', { expect: 'Unreachable' }), { kind: 'route', agent: '', expect: 'unreachable' }],
    [box('Chest'), { kind: 'none' }],
  ])('case %#: an object has the role that its class and properties give', (object, role) => {
    expect(roleOf(object)).toEqual(role);
  });

  test('a tile object takes the class and properties of its tile', () => {
    const tilesets = [sheet({ tiles: [{ id: 0, type: 'door', properties: properties({ key: 'brass' }) }] })];
    const map = openJson([objects('O', [{ gid: 1 }])], { tilesets });
    expect(objectsOf(map)[0].role).toEqual({ kind: 'door', open: false, key: 'brass' });
  });

  test('a tile object of class area has the area type of its tile', () => {
    const map = openJson([objects('O', [{ gid: 2, type: 'area' }])], withTile({ area: 'Road' }));
    expect(objectsOf(map)[0].role).toEqual({ kind: 'area', area: AREA.road, overpass: false });
  });

  test('an object that cannot have its role is named, and keeps its properties', () => {
    const map = openObject(box('link', { oneWay: true }, { id: 3, name: 'leap' }));
    expect(objectsOf(map)).toMatchObject([{ role: { kind: 'none' }, properties: [{ name: 'oneWay' }] }]);
    expect(map.warnings[0]).toMatch(/^map.tmj: object 3 "leap": A link must be a polyline/);
  });

  test('a fault on every object gives a list of warnings that ends', () => {
    const { warnings } = openJson([
      objects(
        'O',
        Array.from({ length: 150 }, (_, id) => box('area', {}, { id })),
      ),
    ]);
    expect(warnings.slice(99, 101)).toEqual([expect.stringContaining('object 99:'), 'And 50 more warnings.']);
  });

  test('an unknown surface or expectation is refused by name', () => {
    expect(() => roleOf(line('link', { toSurface: 'lava' }))).toThrow('Unknown surface "lava". Known: "land"');
    expect(() => roleOf(line('route', { expect: 'yes' }))).toThrow('"reachable" or "unreachable", but is "yes"');
  });
});

describe('the classes of a Tiled project', () => {
  const classOf = (name, values) => ({ type: 'class', name, members: properties(values) });
  const propertyTypes = [
    classOf('Wall', { collides: true }),
    classOf('door', { key: 'iron', open: true }),
    classOf('link', { cost: 0 }),
  ];
  const tilesets = [
    sheet({
      tiles: [
        { id: 1, type: 'Wall' },
        { id: 2, type: 'Wall', properties: properties({ collides: false }) },
      ],
    }),
  ];
  const layers = [
    tiles('Ground', [1, 2, 3, 0]),
    tiles('Trees', [1, 1, 0, 0], { class: 'Wall' }),
    objects('O', [box('door', { open: false }), line('link')]),
  ];
  const openWith = (project) =>
    maps.open({
      '/game/maps/map.tmj': maps.jsonMap(layers, { tilesets }),
      '/game/maps/sheet.png': maps.png(64, 32),
      '/game/game.tiled-project': project,
    });

  test('give defaults, which an element may override, and which hold after an export to another place', () => {
    const map = openWith({ propertyTypes });
    for (const each of [map, maps.open(maps.exported(map, 'map.tmx'))]) {
      expect(each.report.solids).toEqual(['1 tile on "Ground"', '2 tiles on "Trees"']);
      expect(objectsOf(each).map(({ role }) => role)).toMatchObject([{ key: 'iron', open: false }, { cost: null }]);
    }
  });

  test('do not undo an edit when the export lies in the same project', () => {
    const map = openWith({ propertyTypes });
    map.project.tilesets[0].tiles[1].solid = false;
    objectsOf(map)[0].role.key = '';
    const again = maps.open({ ...maps.exported(map, 'map.tmx'), 'game.tiled-project': { propertyTypes } });
    expect([again.report.solids, objectsOf(again)[0].role.key]).toEqual([['2 tiles on "Trees"'], '']);
  });

  test('are passed over, with a warning, when the project is damaged', () => {
    expect(openWith('{ "propertyTypes"').warnings[0]).toMatch(/game.tiled-project cannot be read.* line 1, column 18/);
  });
});

describe('areas', () => {
  const costOf = (cost) => areaOf(openObject(box('area', { area: 'Mud', cost })), 'Mud').cost;

  test('the map, a layer and a tile may each name one, and a new type joins land', () => {
    const layer = tiles('L', [2, 0, 0, 0], { properties: properties({ area: 'Road' }) });
    const map = openJson([layer], { ...withTile({ area: 'Mud', cost: 3 }), properties: properties({ Area: 'water' }) });
    const mud = areaOf(map, 'Mud');
    expect([map.project.scenes[0].defaultArea, layerOf(map, 'L').area]).toEqual([AREA.water, AREA.road]);
    expect([map.project.tilesets[0].tiles[1].area, mud.cost]).toEqual([mud.id, 3]);
    expect(map.project.surfaces[0].areas).toContain(mud.id);
  });

  test.each([2.5, '2.5', ' 2,5 ', '2,50'])('the cost %j is two and a half', (cost) => expect(costOf(cost)).toBe(2.5));

  test.each([
    ['2,500', 'could mean 2.500 or 2500'],
    [0, 'must be a number above zero'],
    ['dear', 'but is "dear"'],
  ])('the cost %j is refused', (cost, cause) => expect(() => costOf(cost)).toThrow(cause));

  test('two costs for one type give a warning', () => {
    const map = openJson([
      objects(
        'O',
        [2, 3].map((cost) => box('area', { area: 'Mud', cost })),
      ),
    ]);
    expect(map.warnings[0]).toBe('The area type "Mud" is given the costs 2 and 3. The later one holds.');
    expect(areaOf(map, 'Mud').cost).toBe(3);
  });
});

describe("the user's choices", () => {
  const layers = [tiles('Ground', [1, 1, 2, 0]), objects('Collisions', [box(''), box('collision'), box('Crate')])];
  const choose = (...rules) =>
    openJson(
      layers,
      withTile({ solid: true }),
      rules.map(([part, name, treatAs, area]) => ({ part, name, treatAs, area })),
    );

  test('a layer or a tile becomes solid, in any letter case', () => {
    expect(choose(['layer', 'ground', 'solid']).report.solids[0]).toBe('3 tiles on "Ground"');
    const map = choose(['tile', 'sheet:0', 'solid'], ['tile', 'Sheet:1', 'nothing']);
    expect(map.report.solids[0]).toBe('2 tiles on "Ground"');
  });

  test('a choice for a layer holds over the class collider, and one for a class over both', () => {
    expect(kinds(choose(['layer', 'Collisions', 'nothing']))).toEqual(['none', 'none', 'none']);
    const map = choose(['layer', 'Collisions', 'area', 'Water'], ['entity', 'crate', 'solid']);
    expect(kinds(map)).toEqual(['area', 'area', 'collider']);
  });

  test('a tile becomes an area, and stops blocking', () => {
    const map = choose(['tile', 'Sheet:1', 'area', 'Lava']);
    expect(map.project.tilesets[0].tiles[1]).toMatchObject({ solid: false, area: areaOf(map, 'Lava').id });
  });

  test('a choice with less effect than it seems to have says so', () => {
    expect(choose(['layer', 'Wals', 'solid'], ['layer', 'Ground', 'nothing']).warnings).toEqual([
      'Rule 1 had no effect, since nothing matches { "layer": "Wals", "is": "solid", "keepOwn": true }. The layers are "Collisions", "Ground".',
      'Still solid, by tile or by type rather than by layer: 1 tile on "Ground".',
    ]);
  });
});
