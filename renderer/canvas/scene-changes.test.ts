import { expect, test } from 'vitest';
import { newObject, newObjectLayer, newScene, newTileLayer } from '../../core/scene/defaults.ts';
import { changeLayer } from '../../core/scene/edits/layers.ts';
import { addObjects } from '../../core/scene/edits/objects.ts';
import { paintTiles } from '../../core/scene/edits/tiles.ts';
import { sceneChanges } from './scene-changes.ts';

const offset = { x: 3, y: 5 };
const scene = {
  ...newScene(1, 'Yard', 64, 64),
  layers: [
    { ...newTileLayer(1, 'Ground'), offset },
    { ...newObjectLayer(2, 'Things'), offset },
  ],
};

test('painting a cell, and undoing it, redraws that cell alone', () => {
  const painted = paintTiles(scene, 1, [{ column: 33, row: 2, value: 7 }]);
  const cell = { left: 531, top: 37, right: 547, bottom: 53 };
  expect(sceneChanges(scene, painted).tiles).toEqual([cell]);
  expect(sceneChanges(painted, scene).tiles).toEqual([cell]);
});

test('a new collider redraws its box and no art', () => {
  const figure = { x: 10, y: 10, rotation: 0, shape: { kind: 'rectangle', width: 20, height: 5 } };
  const changes = sceneChanges(scene, addObjects(scene, 2, [newObject(1, figure, { kind: 'collider' })]));
  expect(changes).toEqual({ tiles: [], props: [], objects: [{ left: 13, top: 15, right: 33, bottom: 20 }] });
});

test('tinting a layer redraws everything, and renaming it nothing', () => {
  const changed = (fields) =>
    sceneChanges(
      scene,
      changeLayer(scene, 1, (layer) => ({ ...layer, ...fields })),
    );
  expect(changed({ tint: '#ff0000' })).toBeNull();
  expect(changed({ name: 'Floor' })).toEqual({ tiles: [], props: [], objects: [] });
});
