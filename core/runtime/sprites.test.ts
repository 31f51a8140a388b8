import { expect, test } from 'vitest';
import { at, FLOOR_TILE } from '../bake/testing/scenes.ts';
import { transformPoint } from '../geometry/transform.ts';
import { level, packOf } from '../navigation/testing/play.ts';
import { newTileInfo, newTileLayer } from '../scene/defaults.ts';
import { FLIP_X } from '../scene/tile.ts';

const view = (left, top, right, bottom) => ({ left, top, right, bottom });
const corners = (sprites) => sprites.map(({ transform }) => transformPoint(transform, at(0, 0)));

test('tiles come row by row across chunks, and only those in view', () => {
  const scene = packOf(level(640, 32, [], { rows: ['.'.repeat(40), '='.repeat(40)] })).scene();
  expect(scene.sprites()).toHaveLength(80);
  const sprites = scene.sprites(view(500, 0, 520, 32));
  expect(corners(sprites)).toEqual([at(496, 0), at(512, 0), at(496, 16), at(512, 16)]);
  const source = { x: 64, y: 0, width: 16, height: 16 };
  expect(sprites[3]).toMatchObject({ image: 'images/tiles.png', source, layer: 'Tiles', opacity: 1 });
  expect(() => scene.sprites(view(0, 0, Number.NaN, 1))).toThrow('must be finite numbers');
});

test('a tile that the game sets shows flipped, at the frame of its animation', () => {
  const project = level(64, 64, []);
  const animation = [1, 3].map((tileId) => ({ tileId, milliseconds: 100 }));
  project.tilesets[0].tiles[1] = { ...newTileInfo(), animation };
  const scene = packOf(project).scene();
  scene.setTile('Tiles', 1, 1, FLOOR_TILE + FLIP_X);
  expect(corners(scene.sprites())).toEqual([at(32, 16)]);
  expect([0.05, 0.15, 0.25].map((seconds) => scene.sprites(undefined, seconds)[0].source.x)).toEqual([16, 48, 16]);
});

test('a tall tile shows in a view that its cell lies below', () => {
  const project = level(64, 640, [], { rows: [...' '.repeat(32), '.'] });
  Object.assign(project.tilesets[0], { tileHeight: 64, image: { ...project.tilesets[0].image, height: 64 } });
  const sprites = packOf(project)
    .scene()
    .sprites(view(0, 400, 64, 470));
  expect(corners(sprites)).toEqual([at(0, 464)]);
});

test('props and repeated images show with their layers’ offsets and opacity, and hidden layers do not', () => {
  const shape = { kind: 'prop', tile: FLOOR_TILE, width: 32, height: 32, anchor: at(0, 1) };
  const project = level(100, 64, [{ x: 10, y: 40, rotation: 0, shape, role: { kind: 'none' } }], { rows: ['.'] });
  const [tiles, objects] = project.scenes[0].layers;
  const image = { path: 'sky.png', width: 60, height: 20 };
  project.scenes[0].layers = [
    { ...newTileLayer(3, 'Sky'), kind: 'image', image, repeatX: true, repeatY: false, offset: at(10, 5) },
    { ...tiles, visible: false },
    { ...objects, offset: at(1, 2), opacity: 0.5 },
  ];
  const sprites = packOf(project).scene().sprites();
  expect(corners(sprites)).toEqual([at(-50, 5), at(10, 5), at(70, 5), at(11, 10)]);
  expect(sprites[3]).toMatchObject({ object: 1, opacity: 0.5, layer: 'Objects' });
});
