import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToOutline } from '../../geometry/outline.ts';
import { newGroupLayer, newObject, newObjectLayer, newProject, newScene } from '../defaults.ts';
import { placedObjects } from '../layers.ts';
import { objectOutline } from '../placement.ts';
import { FLIP_X, makeTile } from '../tile.ts';
import { figureCentre, reshapedFigure, scaledFigure } from './figures.ts';
import { duplicateLayer, moveLayer, removeLayer } from './layer-tree.ts';
import { preparePaste } from './object-copies.ts';
import { moveObjectsToLayer, removeObjects, restackObjects } from './objects.ts';
import { withPropImage } from './prop-images.ts';

const spot = (id, role = { kind: 'none' }) =>
  newObject(id, { x: id, y: 0, rotation: 0, shape: { kind: 'point' } }, role);
const sceneOf = (...objects) => ({
  ...newScene(1, 'Yard', 8, 8),
  layers: [{ ...newObjectLayer(1, 'Objects'), objects }],
});
const objectsOf = (scene) => placedObjects(scene.layers).map(({ object }) => object);
const outlineOf = (object) => objectOutline({ object, offset: { x: 0, y: 0 } });

test.each([
  ['raise', [2, 1, 4, 3, 5]],
  ['lower', [1, 3, 2, 5, 4]],
  ['top', [2, 4, 1, 3, 5]],
  ['bottom', [1, 3, 5, 2, 4]],
])('restacking by %s keeps the order among those that move', (how, order) => {
  const scene = sceneOf(...[1, 2, 3, 4, 5].map((id) => spot(id)));
  expect(objectsOf(restackObjects(scene, [1, 3, 5], how)).map(({ id }) => id)).toEqual(order);
});

test('an object keeps its place on the map when it changes layer', () => {
  const scene = sceneOf(spot(1));
  scene.layers.push({ ...newObjectLayer(2, 'Shifted'), offset: { x: 30, y: -4 } });
  expect(moveObjectsToLayer(scene, [1], 2).layers.map(({ objects }) => objects)).toMatchObject([
    [],
    [{ x: -29, y: 4 }],
  ]);
});

const road = (to) => ({ to, oneWay: false, requires: '' });
const referring = (ids) => ({
  ...spot(1, { kind: 'waypoint', edges: ids.filter(Boolean).map(road), activities: [] }),
  properties: [{ name: 'guards', type: 'list', value: ids.map((value) => ({ type: 'object', value })) }],
});

test('roads and properties let go of a removed object', () => {
  expect(objectsOf(removeObjects(sceneOf(referring([2, 3]), spot(2), spot(3)), [3]))[0]).toEqual(referring([2, 0]));
});

test("a scene's and a layer's properties let go of a removed object", () => {
  const { properties } = referring([3]);
  const scene = { ...sceneOf(spot(3)), properties };
  scene.layers[0].properties = properties;
  const after = removeObjects(scene, [3]);
  expect([after.properties, after.layers[0].properties]).toEqual([
    referring([0]).properties,
    referring([0]).properties,
  ]);
});

test('roads and properties let go of the objects in a removed layer or group, but not in a moved one', () => {
  const scene = sceneOf(referring([2, 3]), spot(2));
  const inner = { ...newObjectLayer(3, 'Inner'), objects: [spot(3)] };
  scene.layers.push({ ...newGroupLayer(2, 'Group'), layers: [inner] });
  for (const layerId of [2, 3]) expect(objectsOf(removeLayer(scene, layerId))).toEqual([referring([2, 0]), spot(2)]);
  expect(objectsOf(moveLayer(scene, 3, 1, 'above'))[0]).toEqual(referring([2, 3]));
});

test("a layer's copy refers to its own objects, at any depth of property, and they have names of their own", () => {
  const scene = sceneOf(referring([2]), { ...spot(2), name: 'gate' });
  scene.layers[0].properties = referring([2]).properties;
  const { objects, properties } = duplicateLayer(scene, 1, 2).layers[1];
  const [first, second] = objects.map(({ id }) => id);
  expect(new Set([1, 2, first, second]).size).toBe(4);
  expect(objects).toEqual([
    { ...referring([second]), id: first },
    { ...spot(2), id: second, name: 'gate 2' },
  ]);
  expect(properties).toEqual(referring([second]).properties);
});

test('copies refer to each other, and to other objects only in their own scene', () => {
  const scene = sceneOf(referring([2, 3]), spot(2), spot(3));
  const other = { ...sceneOf(spot(3)), id: 2 };
  const project = newProject('Test', [scene, other]);
  const copied = { sceneId: 1, objects: objectsOf(scene).slice(0, 2) };
  const [here, there] = [scene, other].map((into) => preparePaste(project, into, copied));
  expect(here.objects[0]).toEqual({ ...referring([here.objects[1].id, 3]), id: here.objects[0].id });
  expect(there.objects[0]).toEqual({ ...referring([there.objects[1].id, 0]), id: there.objects[0].id });
  expect(here.lostReferences).toBe(0);
  expect(there.lostReferences).toBeGreaterThan(0);
});

const PROP = { kind: 'prop', width: 30, height: 10, tile: makeTile(1, 0), anchor: { x: 0, y: 1 } };
const SHAPES = [
  PROP,
  ...['rectangle', 'ellipse', 'capsule'].map((kind) => ({ kind, width: 30, height: 10 })),
  {
    kind: 'polygon',
    points: [
      { x: 5, y: 5 },
      { x: 40, y: 0 },
      { x: 0, y: 20 },
    ],
  },
];

test('a shape at any angle is mirrored and evenly scaled just as its points are', () => {
  const factor = fc.constantFrom(-2, 2);
  fc.assert(
    fc.property(
      fc.constantFrom(...SHAPES),
      fc.integer({ min: -180, max: 180 }),
      factor,
      factor,
      (shape, rotation, x, y) => {
        const figure = { x: 50, y: 20, rotation, shape };
        const scaled = outlineOf(scaledFigure(figure, { x: 7, y: 9 }, { x, y }));
        for (const probe of [
          { x: 0, y: 0 },
          { x: 120, y: 10 },
          { x: 55, y: 90 },
        ]) {
          const image = { x: 7 + (probe.x - 7) * x, y: 9 + (probe.y - 9) * y };
          expect(
            Math.abs(distanceToOutline(scaled, image) - 2 * distanceToOutline(outlineOf(figure), probe)),
          ).toBeLessThan(0.11);
        }
      },
    ),
    { seed: 1 },
  );
});

test("mirroring a prop flips its tile's picture", () => {
  const { shape } = scaledFigure({ x: 0, y: 0, rotation: 0, shape: PROP }, { x: 15, y: 0 }, { x: -1, y: 1 });
  expect(shape.tile).toBe(makeTile(1, 0, FLIP_X));
});

test('a change of shape keeps the middle', () => {
  for (const shape of SHAPES) {
    for (const kind of ['point', 'rectangle', 'ellipse', 'capsule', 'polygon', 'polyline', 'text']) {
      const figure = { x: 50, y: 20, rotation: 30, shape };
      const reshaped = reshapedFigure(figure, kind, 16);
      expect(reshaped.shape.kind).toBe(kind);
      expect(figureCentre(reshaped).x).toBeCloseTo(figureCentre(figure).x, 4);
      expect(figureCentre(reshaped).y).toBeCloseTo(figureCentre(figure).y, 4);
    }
  }
});

test('prop images share one collection, each once', () => {
  const [well, cart] = ['well.png', 'cart.png'].map((path) => ({ path, width: 20, height: 30 }));
  const { project, tile } = withPropImage(withPropImage(newProject('Test'), well).project, cart);
  const [{ id }] = project.tilesets;
  expect([project.tilesets.length, tile]).toEqual([1, makeTile(id, 1)]);
  expect(withPropImage(project, well)).toEqual({ project, tile: makeTile(id, 0) });
});
