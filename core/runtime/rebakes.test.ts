// Changes whose reach is easy to misjudge, so that something stale would be kept.
import { expect, test } from 'vitest';
import { at, box, door, link, SLOPE_TILE } from '../bake/testing/scenes.ts';
import { distance } from '../geometry/point.ts';
import { level, packOf, withBody } from '../navigation/testing/play.ts';
import { AREA } from '../scene/defaults.ts';
import { LiveScene } from './live-scene.ts';

const liveSceneOf = (project) => new LiveScene(project, project.scenes[0]);

test('a tile’s collision shape blocks in the next chunk, for as long as the tile is there', () => {
  const project = withBody(level(1024, 64, []), 0);
  const shifted = { ...project, tilesets: [{ ...project.tilesets[0], drawOffset: at(64, 0) }] };
  const scene = liveSceneOf(shifted);
  // The cell starts at 464, 16, and its slope at 528, 16: past the chunks' border at 512.
  const isBlocked = () => scene.navigator().areaAt(at(530, 18)) === null;
  expect(isBlocked()).toBe(false);
  scene.setTile('Tiles', 29, 1, SLOPE_TILE);
  expect(isBlocked()).toBe(true);
  scene.setTile('Tiles', 29, 1, 0);
  expect(isBlocked()).toBe(false);
});

test('the ground follows the scene’s default area type', () => {
  const project = level(200, 100, []);
  const scene = liveSceneOf(project);
  expect(scene.navigator().areaAt(at(50, 50))).toBe('Walkable');
  scene.update(project, { ...project.scenes[0], defaultArea: AREA.road });
  expect(scene.navigator().areaAt(at(50, 50))).toBe('Road');
});

test('colliders and doors move with their layer', () => {
  const project = withBody(level(200, 100, [box(40, 0, 50, 50), door('gate', box(40, 50, 50, 100))]), 0);
  const scene = liveSceneOf(project);
  const stops = () => [25, 75].map((y) => Math.round(scene.navigator().raycast(at(5, y), at(195, y)).x));
  expect(stops()).toEqual([40, 40]);
  const [tiles, objects] = project.scenes[0].layers;
  scene.update(project, { ...project.scenes[0], layers: [tiles, { ...objects, offset: at(60, 0) }] });
  expect(stops()).toEqual([100, 100]);
});

test('a broken wall gives a shorter way than the pack’s index knows, even where that way bends', () => {
  const rows = Array.from({ length: 12 }, (_, row) => (row < 11 ? '....#....' : '.........'));
  const scene = packOf(withBody(level(144, 192, [], { rows }), 0)).scene();
  const lengthNow = () => scene.navigator().findPath(at(40, 16), at(104, 16)).length;
  expect(lengthNow()).toBeCloseTo(16 + 2 * Math.hypot(24, 160), 0);
  scene.setTile('Tiles', 4, 3, 0);
  expect(lengthNow()).toBeCloseTo(16 + 2 * Math.hypot(24, 32), 0);
});

test('a link’s end moves when the ground that it was moved to changes, in the next chunk', () => {
  // The end lies in the wall just short of the chunks' border at 512, and lands at 524, 50.
  const scene = packOf(
    withBody(level(1024, 100, [box(400, 0, 520, 100), link('vault', [380, 50], [510, 50])]), 4),
  ).scene();
  const landing = () => {
    const { points } = scene.navigator().findPath(at(300, 50), at(900, 50));
    return points[points.findIndex(({ link }) => link) + 1];
  };
  expect(landing().x).toBeCloseTo(524, 1);
  scene.addObstacle({ x: 528, y: 50, radius: 6 });
  expect(distance(landing(), at(528, 50))).toBeGreaterThan(9.95);
});
