import { describe, expect, test } from 'vitest';
import * as ldtk from '../../ldtk/testing/projects.ts';
import * as maps from '../../tiled/testing/maps.ts';
import { commonValues } from './contents.ts';
import { proposeRules } from './proposals.ts';
import { surveyOf } from './survey.ts';

const { box, jsonMap, objects, openJson, properties, sheet, tiles } = maps;
const survey = ({ project }) => surveyOf(project);
const proposed = (map) => proposeRules(survey(map)).map(({ rule }) => rule);
const forTiles = (...values) =>
  proposed(
    openJson([tiles('Ground', [1, 2, 3, 4])], {
      tilesets: [sheet({ tiles: values.map((each, id) => ({ id, properties: properties(each) })) })],
    }),
  );
/** The cave has 40 x 40 cells of 16. */
const forObjects = (...list) =>
  proposed(
    maps.open({
      'all.world': { type: 'world', maps: ['town.tmj', 'cave.tmj'].map((fileName) => ({ fileName, x: 0, y: 0 })) },
      'town.tmj': jsonMap([objects('Things', list)]),
      'cave.tmj': jsonMap([], { width: 40, height: 40 }),
    }),
  );
const WATER = { is: 'area', area: 'Water' };

test('the contents count each name, join numbered properties, and keep sample values', () => {
  const things = [box('Sign', { line1: 'Hi', line2: 'Bye' }), box('sign', { line1: 'Hi' })];
  const { contents } = survey(openJson([tiles('Ground', [1, 1, 2, 0]), objects('Things', things)]));
  expect(contents.map((each) => [each.kind, each.name, each.count, ...commonValues(each, 5)])).toEqual([
    ['layer', 'Ground', 3],
    ['tile', 'Sheet:0', 2],
    ['layer', 'Things', 2],
    ['class', 'Sign', 2],
    ['property', 'line*', 2, 'Hi', 'Bye'],
    ['tile', 'Sheet:1', 1],
  ]);
});

describe('what blocks, and water', () => {
  test.each([
    ['trees_blocking', { is: 'solid' }],
    ['NoWalk', { is: 'solid' }],
    ['Walls 2', { is: 'solid' }],
    ['deepWater', WATER],
    ['Collisions', null],
    ['no_collision', null],
    ['Wall shadows', null],
    ['Waterfall', null],
    ['Seats', null],
  ])('a layer called %s', (name, outcome) => {
    expect(proposed(openJson([tiles(name, [1, 0, 0, 0])]))).toEqual(outcome ? [{ layer: name, ...outcome }] : []);
  });

  test('a layer of walls is only art in a map that marks its collision', () => {
    expect(proposed(openJson([tiles('Walls', [1, 0, 0, 0]), objects('Collision', [box('')])]))).toEqual([]);
  });

  test.each([
    [[{ blocked: true }, { blocked: false }], [{ tileProperty: 'blocked', is: 'solid' }]],
    [[{ blocked: 1 }, { blocked: 0 }], [{ tileProperty: 'blocked', value: '1', is: 'solid' }]],
    [[{ blocked: false }], []],
    [[{ walkable: true }, { walkable: false }], [{ tileProperty: 'walkable', value: 'false', is: 'solid' }]],
    [[{ passage: 'north,east' }, { passage: '' }], [{ tileProperty: 'passage', value: '', is: 'solid' }]],
    [[{ swimmable: 0 }], [{ tileProperty: 'swimmable', ...WATER }]],
    [
      [{ terrain: 'deep water' }, { terrain: 'water lily' }],
      [{ tileProperty: 'terrain', value: 'deep water', ...WATER }],
    ],
    [[{ wall: 'brick' }], []],
  ])('tiles with %j', (values, rules) => expect(forTiles(...values)).toEqual(rules));

  test.each([
    ['floor', [0, 1, 1, 0, 0, 1, 1, 0], [{ layer: 'Plan', intGrid: 0, is: 'solid' }]],
    ['', [1, 1, 1, 1, 1, 0, 0, 1], [{ layer: 'Plan', intGrid: '1', is: 'solid' }]],
    ['', [0, 0, 0, 0, 0, 1, 0, 0], []],
  ])('an IntGrid value called "%s" in %j', (identifier, intGridCsv, rules) => {
    const defs = { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier }] }] };
    const file = ldtk.project([ldtk.level('Hall', [ldtk.intGrid('Plan', { intGridCsv })])], { defs });
    expect(proposed(ldtk.openFiles({ 'game.ldtk': file }))).toEqual(rules);
  });
});

describe('warps', () => {
  test.each([
    [
      box('Hole', { to: 'cave', tileX: 3, tileY: 4 }),
      { class: 'Hole', scene: '{to}', column: '{tileX}', row: '{tileY}' },
    ],
    [box('exit', { level: 'cave', x: 200, y: 96 }), { class: 'exit', scene: '{level}', x: '{x}', y: '{y}' }],
    [box('door', { map: 'cave.tmj', spawnPoint: 'West' }), { class: 'door', scene: '{map}', target: '{spawnPoint}' }],
    [box('', { file: 'far.tmx', col: 3, row: 4 }), { layer: 'Things', scene: '{file}', column: '{col}', row: '{row}' }],
    [
      box('', { script: 'goto(cave, 3, 4)' }),
      { property: 'script', value: 'goto({map}, {x}, {y})*', scene: '{map}', column: '{x}', row: '{y}' },
    ],
  ])('%# leads somewhere', (object, rule) => expect(forObjects(object)).toEqual([{ ...rule, is: 'teleport' }]));

  test('coordinates and maps that are about something else are left alone', () => {
    expect(forObjects(box('Guard', { homeX: 3, homeY: 4 }), box('', { script: 'preload cave,3,4' }))).toEqual([]);
  });
});

test("a class of Polku's is the game's own where it has only the game's properties", () => {
  expect(forObjects(box('spawn', { monster: 7 }))).toEqual([{ class: 'spawn', is: 'nothing' }]);
  expect(forObjects(box('spawn', { monster: 7, agent: 'large' }))).toEqual([]);
  expect(forObjects(box('spawn', { health: 7 }, { point: true }))).toEqual([]);
});
