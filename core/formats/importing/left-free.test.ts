import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { objectSolids } from '../../scene/placement.ts';
import { exportFiles } from '../export.ts';
import { box, objects, objectsOf, openJson, properties, sheet, tiles } from '../tiled/testing/maps.ts';

/** Tile 2 is solid. */
const withTiles = (...more) => ({
  tilesets: [sheet({ tiles: [{ id: 1, properties: properties({ collides: true }) }, ...more] })],
});
const GROUND = tiles('Ground', [2, 3, 0, 0]);
const warningsOf = (layer, more = [], rules = []) => openJson([GROUND, layer], withTiles(...more), rules).warnings;

test.each([
  ['layer "walls_blocking"', '2 cells', tiles('walls_blocking', [1, 1, 2, 0])],
  ['layer "Walls"', '1 cell', tiles('Walls', [1, 0, 0, 0])],
  ['layer "NoWalk"', '1 object', objects('NoWalk', [box(''), box('', {}, { point: true }), box('door')])],
  ['class "Obstacle_big"', '1 object', objects('O', [box('Obstacle_big')])],
  ['property "blocked"', '1 object', objects('O', [box('', { blocked: true }), box('', { blocked: false })])],
  ['tile property "impassable"', '1 cell', objects('O', []), [{ id: 2, properties: properties({ impassable: true }) }]],
  ['class "Barrier"', '1 cell', objects('O', []), [{ id: 2, type: 'Barrier' }]],
])('the %s is named, since it looks like collision and was left free', (name, count, layer, more) => {
  expect(warningsOf(layer, more)).toEqual([
    expect.stringContaining(`The ${name} looks like collision, but leaves ${count} free`),
  ]);
});

test.each([
  ['a rule has decided', tiles('walls_blocking', [1, 0, 0, 0]), [], [{ layer: '*_blocking', is: 'nothing' }]],
  ['the layer says so', tiles('Blocking', [1, 0, 0, 0], { properties: properties({ collides: false }) })],
  ['its name denies it', tiles('non_blocking', [1, 0, 0, 0])],
  ['its tiles say which walls block', tiles('Walls', [1, 2, 0, 0])],
  ['no such tile is in use', objects('O', []), [{ id: 3, type: 'Barrier' }]],
])('there is no warning where %s', (_, layer, more, rules) => expect(warningsOf(layer, more, rules)).toEqual([]));

test('walls are taken for pictures in a map that has a layer of collision', () => {
  expect(openJson([tiles('Walls', [1, 0, 0, 0]), objects('Collisions', [box('')])]).warnings).toEqual([]);
});

const standingWarnings = (map) => exportFiles(bakeProject(map), 'out.json').warnings;

test.each([
  ['a rectangle', {}],
  ['an ellipse', { ellipse: true }],
  ['a polygon', { polygon: [0, 0, 0].map((x) => ({ x, y: 0 })) }],
])('%s of no size does not free a solid tile, in a layer or as a prop', (_, shape) => {
  const tile = {
    id: 2,
    properties: properties({ collides: true }),
    objectgroup: { objects: [{ x: 1, y: 1, ...shape }] },
  };
  const map = openJson([tiles('T', [3, 3, 3, 3]), objects('O', [box('', {}, { gid: 3, x: 99 })])], withTiles(tile));
  expect(bakeProject(map).polygonCount).toBe(0);
  const [{ points }] = objectSolids({ object: objectsOf(map)[0], offset: { x: 0, y: 0 } }, map.project.tilesets);
  expect([...new Set(points.map(({ x }) => x))].sort((a, b) => a - b)).toEqual([99, 107]);
});

test('an export names each agent type that has nowhere to stand in any scene', () => {
  const map = openJson([]);
  const [walker] = map.project.agentTypes;
  const withAgents = (...more) => ({
    ...map,
    project: { ...map.project, agentTypes: [{ ...walker, radius: 4 }, ...more] },
  });
  expect(standingWarnings(withAgents())).toEqual([]);
  const giant = { ...walker, id: 8, name: 'giant', radius: 17 };
  const fussy = { ...walker, id: 9, name: 'fussy', radius: 4, forbiddenAreas: [map.project.scenes[0].defaultArea] };
  expect(standingWarnings(withAgents(giant, fussy))).toEqual([
    'The agent type "giant" has nowhere to stand in this export.',
    'The agent type "fussy" has nowhere to stand in this export.',
  ]);
});

test.each(['x', 'y', 'width', 'height'])('an area whose %s is null is refused', (field) => {
  const area = box('area', { area: 'Mud' }, { id: 7, [field]: null });
  expect(() => openJson([objects('O', [area])])).toThrow(`object 7: "${field}" must be a number, but is null.`);
});

test('an area of no size is named, and a point may have null for its size', () => {
  const list = [
    box('area', { area: 'Mud' }, { id: 7, width: undefined }),
    box('spawn', {}, { width: null, height: null }),
    box('trap', {}, { id: 8, width: null }),
  ];
  expect(openJson([GROUND, objects('O', list)], withTiles()).warnings).toEqual([
    'map.tmj: object 7: This area has no width or no height, so it covers no ground.',
    'map.tmj: object 8: This object\'s "width" is null, and was read as 0.',
  ]);
});
