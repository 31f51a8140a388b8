import { describe, expect, test } from 'vitest';
import { cellAt } from '../scene/cells.ts';
import { teleportsOf } from '../scene/teleports.ts';
import { tilesetOf } from '../scene/tilesets.ts';
import { importMap } from './import.ts';
import { memoryFiles } from './testing/memory-files.ts';
import { box, jsonMap, objects, png, sheet, tiles } from './tiled/testing/maps.ts';

const map = (source, ...things) =>
  jsonMap([tiles('Ground', [1, 1, 1, 1]), objects('Things', things)], { tilesets: [{ firstgid: 1, source }] });

const GAME = {
  'game/sheet.tsj': { type: 'tileset', ...sheet() },
  'game/sheet.png': png(64, 32),
  'game/maps/town.tmj': map('../sheet.tsj', box('teleport', { scene: 'cave.tmj', target: 'Exit' }, { id: 1 })),
  'game/maps/cave.tmj': map('../sheet.tsj', box('', {}, { id: 4, name: 'exit' })),
  'game/maps/houses/town.json': map('../../sheet.tsj'),
  'game/maps/maze.map': 'type octile\nheight 1\nwidth 2\nmap\n.@\n',
  'game/maps/items.json': { sword: { tilewidth: 3 } },
  'game/maps/notes.txt': 'no map',
  'game/maps/.trash/old.tmj': map('../../sheet.tsj'),
};
const open = (more = {}, input = 'game/maps', options = {}) =>
  importMap(memoryFiles({ ...GAME, ...more }), input, options);
const namesOf = ({ project }) => project.scenes.map(({ name }) => name);

describe('a folder of maps', () => {
  test('gives a scene for each map of any format, in subfolders too, and passes over other files', () => {
    const game = open();
    expect([game.project.name, namesOf(game), game.warnings]).toEqual(['game', ['cave', 'maze', 'town', 'town 2'], []]);
    expect(game.project.scenes.map(({ id, folder }) => folder ?? id)).toEqual([1, 2, 3, 'houses']);
  });

  test('shares a tileset between its maps, and keeps that of another format apart', () => {
    const { tilesets, scenes } = open().project;
    const used = scenes.map(({ layers }) => tilesetOf(tilesets, cellAt(layers[0].cells, 0, 0)));
    expect(tilesets).toHaveLength(2);
    expect(used.map(({ source }) => source.path)).toEqual([
      'game/sheet.tsj',
      'game/maps/maze.map',
      'game/sheet.tsj',
      'game/sheet.tsj',
    ]);
  });

  test('binds a teleport that names another map by its file', () => {
    expect(teleportsOf(open().project.scenes[2])).toMatchObject([{ scene: 1, target: 4 }]);
  });

  test('reads a map once though a world lists it too', () => {
    const world = { type: 'world', maps: [{ fileName: 'town.tmj', x: 32, y: 0 }] };
    expect(namesOf(open({ 'game/maps/all.world': world }))).toEqual(namesOf(open()));
  });

  test('leaves out a damaged map with a warning, where the same map alone is refused', () => {
    const damaged = { 'game/maps/cave.tmj': '{ "tilewidth": 16,' };
    const game = open(damaged);
    expect(namesOf(game)).toEqual(['maze', 'town', 'town 2']);
    expect(game.warnings).toEqual([expect.stringMatching(/^A map was left out. game\/maps\/cave.tmj: line 1/)]);
    expect(() => open(damaged, ['game/maps/town.tmj', 'game/maps/cave.tmj'])).toThrow('cave.tmj: line 1');
  });

  test('that has none is refused', () => {
    expect(() => open({ 'art/a.png': png(1, 1) }, 'art')).toThrow('art: This folder has no map that Polku can import.');
  });

  test('can be read in part, and still lists all its maps', () => {
    const game = open({}, 'game/maps', { only: (path) => path.endsWith('cave.tmj') });
    expect([namesOf(game), game.maps.length]).toEqual([['cave'], 4]);
  });
});

test('several files come in the order given', () => {
  expect(namesOf(open({}, ['game/maps/town.tmj', 'game/maps/maze.map', 'game/maps/cave.tmj']))).toEqual([
    'town',
    'maze',
    'cave',
  ]);
});
