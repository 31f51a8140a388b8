import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEADER_BYTES } from './header.ts';
import { PackError } from './pack-error.ts';
import { readPack } from './read.ts';
import { bakedYard, restoredMeshes } from './testing/baked-yard.ts';
import { everyFeature, readWholePack } from './testing/every-feature.ts';
import { packOfNestedProperties, resealed } from './testing/spoil.ts';
import { writePack } from './write.ts';

const whole = writePack(everyFeature());

function failureOf(bytes) {
  try {
    restoredMeshes(readWholePack(bytes));
    return null;
  } catch (error) {
    if (error instanceof PackError) return error.message;
    throw error;
  }
}

test('a flipped bit in any byte is refused', () => {
  const accepted = [...whole.keys()].filter((at) => !failureOf(whole.with(at, whole[at] ^ (1 << (at % 8)))));
  expect(accepted).toEqual([]);
});

test('a pack cut anywhere says that it is cut short', () => {
  for (let length = 1; length < whole.length; length += length < 40 ? 1 : 97) {
    expect(failureOf(whole.subarray(0, length))).toMatch(/cut short/);
  }
});

test.each([
  ['nothing', new Uint8Array(), /empty/],
  ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>'), /not a Polku pack/],
  ['a file name', 'level.pack', /Uint8Array/],
  ['undefined', undefined, /Uint8Array/],
  ['a pack with bytes after it', Uint8Array.of(...whole, 0), /where its header says/],
  ['a newer pack', resealed(whole, (view) => view.setUint32(8, 3, true)), /is from a newer version.*version 3/],
  ['a pack whose version is damaged', whole.with(8, 9), /damaged, or from a newer version/],
])('%s is refused with the cause', (_, input, cause) => {
  expect(failureOf(input)).toMatch(cause);
});

test.each([
  ['every field', whole],
  ['a real bake', writePack(bakedYard())],
])('wrong contents under a right checksum give usable meshes or a PackError: %s', (_, pack) => {
  const filled = [...pack.keys()].filter((at) => at >= HEADER_BYTES && pack[at]).map((at) => at & ~3);
  const word = fc.oneof(fc.integer(), fc.integer({ min: -64, max: 64 }), fc.constant(0x7ff80000));
  const changes = fc.array(fc.tuple(fc.constantFrom(0, ...filled), word), { minLength: 1, maxLength: 3 });
  const failures = fc.sample(changes, { seed: 3, numRuns: 2000 }).map((words) =>
    failureOf(
      resealed(pack, (view) => {
        for (const [at, value] of words) view.setInt32(at, value, true);
      }),
    ),
  );
  expect(failures).toContain(null);
  expect(failures.filter(Boolean).length).toBeGreaterThan(600);
});

test('a small pack cannot describe a huge or bottomless tree', () => {
  expect(failureOf(packOfNestedProperties(64, 1))).toBeNull();
  expect(failureOf(packOfNestedProperties(50_000, 1))).toMatch(/nested more than 64/);
  expect(failureOf(packOfNestedProperties(40, 10))).toMatch(/more data than it holds/);
});

test.each([
  ['chunkPolygonStart', 1, 3, /polygons/],
  ['polygonEdgeStart', 1, 2, /polygons/],
  ['polygonEdgeStart', 1, 9, /polygons/],
  ['edgeTwin', 0, 8, /edges/],
  ['edgeTwin', 0, 0, /edges/],
  ['edgeTwin', 7, -2, /edges/],
  ['edgePoints', 2, 5, /edges/],
  ['polygonRegion', 0, 2, /regions/],
  ['polygonRegion', 0, 1, /regions/],
  ['polygonRegion', 1, 0, /regions/],
  ['regionNeighbours', 0, 2, /regions/],
  ['regionNeighbourStart', 1, 3, /regions/],
  ['regionDoorStart', 2, 2, /regions/],
  ['regionArea', 0, 99, /unknown/],
  ['regionDoors', 0, 1, /unknown/],
])('a mesh whose %s[%i] is %i is refused', (array, index, value, cause) => {
  const baked = everyFeature();
  baked.scenes[0].meshes[0][array][index] = value;
  expect(failureOf(writePack(baked))).toMatch(cause);
});

test.each([
  ['a vast scene', ({ project }) => Object.assign(project.scenes[0].bounds, { right: 7e6 }), /limits/],
  ['a mesh of a smaller scene', ({ project }) => Object.assign(project.scenes[0].bounds, { right: 600 }), /polygons/],
  ['tiles of no size', ({ project }) => Object.assign(project.scenes[0], { tileWidth: 0 }), /limits/],
  ['a free area type', ({ project }) => Object.assign(project.areaTypes[0], { cost: 0 }), /Walkable/],
  ['a radius of NaN', ({ project }) => Object.assign(project.agentTypes[0], { radius: Number.NaN }), /NaN/],
  ['a link from nowhere', ({ scenes }) => Object.assign(scenes[0].links[0], { objectId: 1 }), /link/],
])('%s is refused', (_, spoil, cause) => {
  const baked = everyFeature();
  spoil(baked);
  expect(failureOf(writePack(baked))).toMatch(cause);
});

test('a scene is decoded only when asked for', () => {
  const baked = everyFeature();
  baked.scenes[0].meshes[0].edgeTwin[0] = 99;
  const pack = readPack(writePack(baked));
  expect(pack.sceneNames).toEqual(['Yard', 'Cellar']);
  expect(pack.readScene(1).scene.name).toBe('Cellar');
  expect(() => pack.readScene(0)).toThrow(PackError);
});
