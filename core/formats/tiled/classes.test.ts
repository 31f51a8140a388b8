import { expect, test } from 'vitest';
import { flattenLayers } from '../../scene/layers.ts';
import { withValuesAsProperties } from '../../scene/object-types/as-properties.ts';
import * as maps from './testing/maps.ts';

const { areaOf, box, jsonMap, objects, properties, sheet, tiles } = maps;
/** With the properties that a game gets. */
const objectsOf = (map) => maps.objectsOf(map).map((object) => withValuesAsProperties(map.project, object));
const classOf = (name, members) => ({ type: 'class', name, members });
const numbered = (name, values, valuesAsFlags = false) => ({
  type: 'enum',
  name,
  storageType: 'int',
  values,
  valuesAsFlags,
});
const ofEnum = (name, propertytype, value) => ({ name, type: 'int', propertytype, value });
const ofClass = (name, propertytype, value) => ({ name, type: 'class', propertytype, value });

const openWith = (propertyTypes, layers, more = {}, rules = []) =>
  maps.open(
    { 'map.tmj': jsonMap(layers, more), 'sheet.png': maps.png(64, 32), 'game.tiled-project': { propertyTypes } },
    rules,
  );
const valuesOf = (list) =>
  Object.fromEntries(list.map(({ name, type, value }) => [name, type === 'class' ? valuesOf(value) : value]));

test("a class's defaults reach every element that has the class, zero too", () => {
  const thing = { class: 'Thing', properties: properties({ own: 2 }) };
  const layers = [
    tiles('Tiles', [1, 0, 0, 0], thing),
    { type: 'group', name: 'Group', layers: [objects('Objects', [{ ...box('Thing'), ...thing }], thing)], ...thing },
  ];
  const tilesets = [sheet({ ...thing, tiles: [{ id: 0, ...thing }] })];
  const map = openWith([classOf('Thing', properties({ hp: 30, gold: 0, own: 1 }))], layers, { ...thing, tilesets });
  const [[scene], [tileset]] = [map.project.scenes, map.project.tilesets];
  const elements = [
    scene,
    tileset,
    tileset.tiles[0],
    ...objectsOf(map),
    ...flattenLayers(scene.layers).map(({ layer }) => layer),
  ];
  expect(elements.map((each) => valuesOf(each.properties))).toEqual(Array(7).fill({ own: 2, hp: 30, gold: 0 }));
});

test("a tile's own value outweighs the default for its objects, and its class's 0 is no cost", () => {
  const types = [classOf('area', properties({ area: 'Mud', cost: 0, depth: 1, smell: 'bad' }))];
  const tilesets = [sheet({ tiles: [{ id: 0, type: 'area', properties: properties({ depth: 5 }) }] })];
  const map = openWith(types, [objects('O', [box('', {}, { gid: 1 })])], { tilesets });
  for (const each of [map, maps.open(maps.exported(map, 'map.tmx'))]) {
    expect(valuesOf(objectsOf(each)[0].properties)).toEqual({ depth: 5, smell: 'bad' });
    expect(areaOf(each, 'Mud').cost).toBe(1);
  }
});

test('a property of a class gets the members that it leaves out, even if the class holds itself', () => {
  const types = [
    classOf('Stats', [...properties({ hp: 1, speed: 2, luck: 3 }), ofClass('next', 'Stats', {})]),
    classOf('Imp', [ofClass('stats', 'Stats', { hp: 10, speed: 20 })]),
  ];
  const map = openWith(types, [
    objects('O', [{ ...box('Imp'), properties: [ofClass('stats', 'Stats', { hp: 100 })] }]),
  ]);
  expect(valuesOf(objectsOf(map)[0].properties)).toMatchObject({ stats: { hp: 100, speed: 20, luck: 3 } });
});

test('classes that multiply without end are refused', () => {
  const members = (level) => ['a', 'b', 'c', 'd'].map((name) => ofClass(name, `C${level + 1}`, {}));
  const types = Array.from({ length: 30 }, (_, level) => classOf(`C${level}`, members(level)));
  expect(() => openWith(types, [objects('O', [box('C0')])])).toThrow('past the limit');
});

test('an enum that is stored as a number counts by its name, and stays a number for the game', () => {
  const types = [
    numbered('Ground', ['Mud', 'Ice']),
    numbered('Keys', ['red', 'green', 'blue'], true),
    classOf('area', [{ name: 'area', type: 'int', propertyType: 'Ground', value: 0 }]),
  ];
  const list = [
    box('area'),
    { ...box('area'), properties: [ofEnum('area', 'Ground', 1), ofEnum('under', 'Ground', 1)] },
    { ...maps.line('link'), properties: [ofEnum('requires', 'Keys', 5)] },
  ];
  const map = openWith(types, [objects('O', list)]);
  for (const each of [map, maps.open(maps.exported(map, 'map.tmx'))]) {
    const [mud, ice, link] = objectsOf(each);
    expect([mud.role.area, ice.role.area]).toEqual(['Mud', 'Ice'].map((name) => areaOf(each, name).id));
    expect([valuesOf(ice.properties), link.role.requires]).toEqual([{ under: 1 }, 'red,blue']);
  }
});

test("rules see an enum's name, and no default that is unset", () => {
  const types = [numbered('Ground', ['Mud', 'Rock']), classOf('Plain', properties({ note: '' }))];
  const rock = { properties: [ofEnum('ground', 'Ground', 1)] };
  const tilesets = [
    sheet({
      tiles: [
        { id: 0, ...rock },
        { id: 1, type: 'Plain' },
      ],
    }),
  ];
  const layers = [tiles('T', [1, 2, 2, 0]), objects('O', [{ ...box(''), ...rock }, box('Plain')])];
  const rules = ['tileProperty', 'property'].flatMap((kind) => [
    { [kind]: 'ground', value: 'Rock', is: 'solid' },
    { [kind]: 'note', value: '', is: 'solid' },
  ]);
  expect(openWith(types, layers, { tilesets }, rules).report.solids).toEqual(['1 tile on "T"', '1 object on "O"']);
});

test('an area whose enum is unknown is named in a warning', () => {
  const { warnings } = openWith([], [tiles('T', [1, 0, 0, 0], { properties: [ofEnum('area', 'Ground', 1)] })]);
  expect(warnings[0]).toMatch('layer "T": "area" has no effect, since no Tiled project gives a name to 1');
});
