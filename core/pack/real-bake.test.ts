import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { flattenMesh } from '../bake/flatten.ts';
import { messyProject } from '../bake/testing/scenes.ts';
import { areaOf, meshFaults, polygonsOf } from '../bake/testing/validate-mesh.ts';
import { loadPack } from '../runtime/load-pack.ts';
import { AREA } from '../scene/defaults.ts';
import { restoredMeshes, yardProject } from './testing/baked-yard.ts';
import { readWholePack } from './testing/every-feature.ts';
import { writePack } from './write.ts';

const bake = (project) => bakeProject({ project, images: new Map(), warnings: [] });
const frozen = readFileSync(new URL('./fixtures/version-1.pack', import.meta.url));
const sameBytes = (a, b) => Buffer.from(a).equals(b);

test.each([1, 2, 3, 4])('messy scene %i comes back as baked, and bakes again to the same bytes', (seed) => {
  const baked = bake(messyProject(seed));
  const bytes = writePack(baked);
  const read = readWholePack(bytes);
  expect(read.scenes).toStrictEqual(baked.scenes);
  expect(restoredMeshes(read)[0].map(flattenMesh)).toStrictEqual(baked.scenes[0].meshes);
  expect(sameBytes(writePack(bake(messyProject(seed))), bytes)).toBe(true);
  // So the pack holds all of the bake's inputs, as a game that rebakes a chunk needs.
  expect(sameBytes(writePack(bake(read.project)), bytes)).toBe(true);
});

test('the frozen bake of version 1 still reads as sound meshes', () => {
  const read = readWholePack(frozen);
  const [{ meshes, links }] = read.scenes;
  expect(read.project).toEqual(yardProject());
  expect(links).toEqual([{ objectId: 4, from: { x: 340, y: 40 }, to: { x: 280, y: 40 } }]);
  expect(meshes.map(({ radius }) => radius)).toEqual([4, 8, 16]);
  expect(restoredMeshes(read)[0].map(flattenMesh)).toEqual(meshes);
  for (const mesh of meshes) {
    const road = polygonsOf(mesh).filter((_, polygon) => mesh.regionArea[mesh.polygonRegion[polygon]] === AREA.road);
    expect(road.reduce((sum, polygon) => sum + areaOf(polygon), 0) / (160 * (160 - 2 * mesh.radius))).toBeCloseTo(1, 2);
    expect([...new Set(mesh.regionDoors)]).toEqual([2]);
    expect(meshFaults(mesh)).toEqual([]);
  }
});

test('a game finds its routes in the frozen bake of version 1', () => {
  const navigator = loadPack(frozen).scene('Yard').navigator('small');
  const [west, east] = [100, 600].map((x) => ({ x, y: 130 }));
  expect(navigator.findPath(west, east).status).toBe('unreachable');
  expect(navigator.findPath(west, east, { keys: ['brass'] }).length).toBeCloseTo(500);
  expect(navigator.findPath(east, west).points.flatMap(({ link }) => link ?? [])).toEqual(['leap']);
});
