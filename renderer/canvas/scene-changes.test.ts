import { expect, test } from 'vitest';
import { tiersOf, withTiers } from '../../core/scene/auto-tiles/rule-layers.ts';
import { withCells } from '../../core/scene/cells.ts';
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

test('a layer that comes or goes redraws its own cells, and a new order redraws everything', () => {
  const blank = { ...scene, layers: [...scene.layers, { ...newTileLayer(3, 'Ground 2'), offset }] };
  const deeper = paintTiles(blank, 3, [{ column: 33, row: 2, value: 7 }]);
  const changes = { tiles: [{ left: 531, top: 37, right: 547, bottom: 53 }], props: [], objects: [] };
  expect(sceneChanges(scene, deeper)).toEqual(changes);
  expect(sceneChanges(deeper, scene)).toEqual(changes);
  expect(sceneChanges(deeper, { ...deeper, layers: deeper.layers.toReversed() })).toBeNull();
});

test('a rule layer that gains a tier, and so becomes a group, redraws only the new cells', () => {
  const ruled = paintTiles(scene, 1, [{ column: 0, row: 0, value: 7 }]);
  const layer = { ...ruled.layers[0], autoTiles: { ruleSet: 1, source: 9, seed: 1 } };
  const tier = { ...newTileLayer(4, 'Ground 2'), cells: withCells({}, [{ column: 33, row: 2, value: 7 }]) };
  const group = withTiers(layer, [...tiersOf(layer), tier], () => 3);
  const [before, after] = [layer, group].map((each) => ({ ...scene, layers: [each] }));
  expect(sceneChanges(before, after).tiles).toEqual([{ left: 531, top: 37, right: 547, bottom: 53 }]);
});
