import { expect, test } from 'vitest';
import { cellAt, withCells } from '../cells.ts';
import { newObject, newObjectLayer, newProject, newScene, newTileInfo, newTileLayer, newTileset } from '../defaults.ts';
import { makeTile } from '../tile.ts';
import { freeTilesetId, removeTileset, setTileFields, sheetProblem } from './tilesets.ts';

const sheet = (id) => ({ ...newTileset(id, `Sheet ${id}`, 16), image: { path: 'a.png', width: 64, height: 32 } });

function project(tilesets) {
  const cells = withCells(
    {},
    [1, 2].map((id) => ({ column: id, row: 0, value: makeTile(id, 3) })),
  );
  const shape = { kind: 'prop', tile: makeTile(1, 0), width: 16, height: 16, anchor: { x: 0, y: 1 } };
  const objects = [newObject(1, { x: 0, y: 0, rotation: 0, shape }, { kind: 'none' })];
  const layers = [
    { ...newTileLayer(1, 'Ground'), cells },
    { ...newObjectLayer(2, 'Things'), objects },
  ];
  return { ...newProject('Test', [{ ...newScene(1, 'Yard', 8, 8), layers }]), tilesets };
}

test('removing a tileset takes its tiles and props, and no others', () => {
  const { tilesets, scenes } = removeTileset(project([sheet(1), sheet(2)]), 1);
  const [{ cells }, { objects }] = scenes[0].layers;
  expect([tilesets.length, cellAt(cells, 1, 0), cellAt(cells, 2, 0), objects]).toEqual([1, 0, makeTile(2, 3), []]);
});

test('a reference to a prop goes with its tileset, so that a later object does not inherit it', () => {
  const start = project([sheet(1)]);
  start.scenes[0].properties = [{ name: 'statue', type: 'object', value: 1 }];
  expect(removeTileset(start, 1).scenes[0].properties[0].value).toBe(0);
});

test("a new tileset never takes the id of a lost one's tiles", () => {
  const allButTwoAndNine = Array.from({ length: 255 }, (_, index) => sheet(index + 1)).filter(
    ({ id }) => id !== 2 && id !== 9,
  );
  const picks = Array.from({ length: 20 }, () => freeTilesetId(project(allButTwoAndNine)));
  expect(new Set(picks)).toEqual(new Set([9]));
  expect(() => freeTilesetId(project(Array.from({ length: 255 }, (_, index) => sheet(index + 1))))).toThrow(
    'at most 255 tilesets',
  );
});

test("an imported tile's animation and unused data outlive edits, and a tile with nothing to say is dropped", () => {
  const animated = { ...newTileInfo(), animation: [{ tileId: 1, milliseconds: 90 }], foreign: { tiled: { a: 1 } } };
  const start = { ...sheet(1), tiles: { 0: animated } };
  const marked = setTileFields(start, [0, 1], { solid: true, area: 5 });
  expect(marked.tiles[0]).toEqual({ ...animated, solid: true, area: 5 });
  expect(setTileFields(marked, [0, 1], { solid: true })).toBe(marked);
  expect(setTileFields(marked, [0, 1], { solid: false, area: undefined })).toStrictEqual(start);
});

test('a grid that cannot be used says why', () => {
  expect(sheetProblem(sheet(1))).toBeUndefined();
  expect(sheetProblem({ ...sheet(1), margin: 17 })).toMatch('Not one whole tile');
  expect(sheetProblem({ ...sheet(1), image: { path: 'a.png', width: 16 * 513, height: 16 } })).toMatch('512 columns');
});
