import { expect, test } from 'vitest';
import { cellAt } from '../cells.ts';
import { newGroupLayer, newObject, newObjectLayer, newScene, newTileLayer } from '../defaults.ts';
import { flattenLayers } from '../layers.ts';
import { removeLayer } from './layer-tree.ts';
import { addLayer, findLayer, freeLayerName } from './layers.ts';
import { addObjects, newObjectId } from './objects.ts';
import { paintTiles } from './tiles.ts';

const group = {
  ...newGroupLayer(2, 'House'),
  offset: { x: 8, y: 0 },
  layers: [newTileLayer(3, 'Walls'), newObjectLayer(4, 'Things')],
};
const scene = { ...newScene(1, 'Yard', 4, 4), layers: [newTileLayer(1, 'Ground'), group] };
const order = ({ layers }) => flattenLayers(layers).map(({ layer }) => layer.id);

test('layers are added and removed inside their own group', () => {
  expect(order(addLayer(scene, newTileLayer(5, 'Roof'), 3))).toEqual([1, 2, 3, 5, 4]);
  expect(order(removeLayer(scene, 2))).toEqual([1]);
  expect(freeLayerName(scene, 'Walls')).toBe('Walls 2');
});

test('a layer past the limit is refused by name', () => {
  const full = { ...scene, layers: Array.from({ length: 256 }, (_, id) => newTileLayer(id, 'Tiles')) };
  expect(() => addLayer(full, newTileLayer(300, 'More'))).toThrow('256 layers');
});

test('tiles land only on cells that the offset layer has inside the scene', () => {
  const painted = paintTiles(
    scene,
    3,
    [-2, -1, 3, 4].map((column) => ({ column, row: 0, value: 7 })),
  );
  expect([-2, -1, 3, 4].map((column) => cellAt(findLayer(painted, 3).layer.cells, column, 0))).toEqual([0, 7, 7, 0]);
  expect(painted.layers[0]).toBe(scene.layers[0]);
  expect(paintTiles(painted, 3, [{ column: 3, row: 0, value: 7 }])).toBe(painted);
});

test('a new object gets an id that no object has had, and that no layer uses', () => {
  const first = newObjectId(scene);
  const next = newObject(first + 1, { x: 0, y: 0, rotation: 0, shape: { kind: 'point' } }, { kind: 'none' });
  expect(newObjectId(addObjects(scene, 4, [next]))).toBe(first + 2);
});
