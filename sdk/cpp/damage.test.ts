import { expect } from 'vitest';
import { bakeProject } from '../../core/bake/bake-project.ts';
import { circle, objectsOf, pick, priced, seeded } from '../../core/bake/testing/scenes.ts';
import { withBody } from '../../core/navigation/testing/play.ts';
import { HEADER_BYTES } from '../../core/pack/header.ts';
import { yardProject } from '../../core/pack/testing/baked-yard.ts';
import { everyFeature } from '../../core/pack/testing/every-feature.ts';
import { packOfNestedProperties, resealed } from '../../core/pack/testing/spoil.ts';
import { writePack } from '../../core/pack/write.ts';
import { AREA } from '../../core/scene/defaults.ts';
import { cppTest, fileOf, probe } from './testing/programs.ts';

const SEED = Number(process.env.SEED ?? 1);
const whole = writePack(everyFeature());

const failuresOf = (packs) => probe(packs.map((bytes) => ['load', fileOf(bytes)]));

/** The yard with a pillar and a cheap road, so that searches sweep, bend and cross borders. */
function bakedYard() {
  const project = withBody(priced(yardProject(), { [AREA.road]: 0.5 }), 4, { abilities: ['brass'] });
  project.scenes[0].layers[1].objects.push(...objectsOf([circle(480, 80, 20), circle(150, 80, 30)], 50));
  return bakeProject({ project, images: new Map(), warnings: [] });
}

const USE = [
  ['project'],
  ['contents'],
  ['colliders', -1e9, -1e9, 1e9, 1e9],
  ['tile', 'Tiles', 1, 0],
  ['navigator'],
  ['findPath', 20, 8, 0, 620, 80, 0, true],
  ['findPath', 600, 90, 0, 2, 14, 0, true],
  ['nearestPoint', 310, 50, 0],
  ['setDoor', 'gate', true],
  ['reachable', 305, 20, 0, 480, 80, 0],
];

/** Loads each pack and asks it all kinds of things. A sanitizer's finding or a hang fails the probe. */
function use(packs) {
  const answers = probe(packs.flatMap((bytes) => [['load', fileOf(bytes)], ...USE]));
  return packs.map((_, i) => {
    const [failure, ...rest] = answers.slice(i * (USE.length + 1), (i + 1) * (USE.length + 1));
    return { failure, isRouted: rest.some((answer) => answer?.status === 'complete') };
  });
}

cppTest('a flipped bit is refused, in the header and throughout', () => {
  const places = [...whole.keys()].filter((at) => at < HEADER_BYTES || at % 101 === 0 || at >= whole.length - 4);
  const failures = failuresOf(places.map((at) => whole.with(at, whole[at] ^ (1 << (at % 8)))));
  expect(places.filter((_, i) => !failures[i])).toEqual([]);
});

cppTest('a pack cut anywhere says that it is cut short', () => {
  const lengths = [...whole.keys()].filter((length) => length && (length < 40 || length % 997 === 0));
  for (const failure of failuresOf(lengths.map((length) => whole.subarray(0, length))))
    expect(failure).toMatch(/cut short/);
});

cppTest.each([
  ['nothing', new Uint8Array(), /empty/],
  ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>'), /not a Polku pack/],
  ['a pack with bytes after it', Uint8Array.of(...whole, 0), /where its header says/],
  ['a newer pack', resealed(whole, (view) => view.setUint32(8, 3, true)), /is from a newer version.*version 3/],
  ['a root outside the file', resealed(whole, (view) => view.setUint32(0, 1e9, true)), /offset/],
  ['a bottomless tree', packOfNestedProperties(50_000, 1), /damaged/],
  ['a small pack that describes a huge tree', packOfNestedProperties(40, 10), /damaged/],
])('%s is refused with the cause', (_, bytes, cause) => {
  expect(failuresOf([bytes])[0]).toMatch(cause);
});

cppTest('properties may nest as deep as the editor allows', () => {
  expect(failuresOf([packOfNestedProperties(64, 1)])).toEqual(['Unknown scene "". There are none.']);
});

cppTest.each([
  ['chunkPolygonStart', 1, 3, /polygons|regions/],
  ['polygonEdgeStart', 1, 9, /polygons/],
  ['edgeTwin', 0, 8, /edges/],
  ['edgeTwin', 7, -2, /edges/],
  ['edgePoints', 2, 5, /edges/],
  ['edgePoints', 0, -1e9, /outside its chunk/],
  ['polygonRegion', 1, 2, /regions/],
  ['regionNeighbours', 0, 2, /regions/],
  ['regionDoorStart', 2, 2, /regions/],
  ['regionArea', 0, 99, /unknown/],
  ['regionDoors', 0, 1, /unknown/],
])('a mesh whose %s[%i] is %i is refused', (array, index, value, cause) => {
  const baked = everyFeature();
  baked.scenes[0].meshes[0][array][index] = value;
  expect(failuresOf([writePack(baked)])[0]).toMatch(cause);
});

cppTest('a pack that lacks an agent type’s mesh says so', () => {
  const baked = everyFeature();
  baked.scenes[0].meshes = [];
  const [, failure] = probe([
    ['load', fileOf(writePack(baked))],
    ['navigator', 'imp'],
  ]);
  expect(failure).toMatch(/no mesh for "imp" on "land"/);
});

cppTest.each([
  ['every field', whole],
  ['a real bake', writePack(bakedYard())],
])('wrong contents under a right checksum are refused or harmless: %s', (_, pack) => {
  const between = seeded(SEED);
  const filled = [...pack.keys()].filter((at) => at >= HEADER_BYTES && pack[at]).map((at) => at & ~3);
  // As the high half of a double, the last three make it NaN, vast and tiny.
  const word = (old) =>
    pick(between, [
      between(-(2 ** 31), 2 ** 31),
      between(-64, 64),
      old + 4 * Math.round(between(-4, 4)),
      old ^ (1 << between(0, 32)),
      0x7ff80000,
      0x7fe00000,
      0x00100000,
    ]);
  const spoil = (view) => {
    for (let count = between(0, 2); count > 0; count--) {
      const at = pick(between, filled);
      view.setInt32(at, word(view.getInt32(at, true)), true);
    }
  };
  const results = use(Array.from({ length: 400 }, () => resealed(pack, spoil)));
  const failures = results.map(({ failure }) => failure).join('\n');
  expect(failures).toMatch(/an offset points/);
  expect(failures).toMatch(/a mesh/);
  expect(failures).not.toMatch(/checksum/);
  expect(results.filter(({ failure }) => !failure).length).toBeGreaterThan(20);
});

cppTest('a mesh that is bent out of shape, with all its indices right, cannot trap a search', () => {
  const between = seeded(SEED);
  const baked = bakedYard();
  const [mesh] = baked.scenes[0].meshes;
  const honest = mesh.edgePoints;
  const bent = () => {
    const points = honest.slice();
    for (let moves = between(1, 8); moves > 0; moves--) {
      const [moved, other] = [0, 1].map(() => 2 * Math.floor(between(0, honest.length / 2)));
      const [x, y] = [honest[moved], honest[moved + 1]];
      const to = pick(between, [
        [x, between(0, 160 * 256)],
        [x, honest[other + 1]],
        [honest[other], honest[other + 1]],
      ]);
      for (let i = 0; i < honest.length; i += 2) if (honest[i] === x && honest[i + 1] === y) points.set(to, i);
    }
    mesh.edgePoints = points;
    return writePack(baked);
  };
  expect(use(Array.from({ length: 100 }, bent)).filter(({ isRouted }) => isRouted).length).toBeGreaterThan(10);
});
