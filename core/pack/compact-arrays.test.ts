import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newProject, newScene, newTileLayer } from '../scene/defaults.ts';
import { decodeRuns, encodeRuns } from './cell-runs.ts';
import { decodeDeltas, encodeDeltas } from './deltas.ts';
import { readPack } from './read.ts';
import { writePack } from './write.ts';

function packOfChunk(chunk) {
  const layers = [{ ...newTileLayer(1, ''), cells: chunk ? { '0,0': chunk } : {} }];
  const project = newProject('', [{ ...newScene(1, '', 32, 32), layers }]);
  return writePack({ project, images: new Map(), scenes: [{ meshes: [], links: [] }] });
}

test('runs are laid out as the schema says', () => {
  const { palette, runs } = encodeRuns(new Uint32Array(1024).fill(7, 2, 5));
  expect([palette, [...runs]]).toEqual([
    [0, 7],
    [1, 0, 2, 1, 255, 0, 255, 0, 255, 0, 250, 0],
  ]);
});

test.each([1, 2, 255, 256, 257, 1024])('a chunk of %i distinct values comes back, and never grows', (distinct) => {
  const chunk = Uint32Array.from({ length: 1024 }, (_, i) => 2 ** 32 - 1 - (i % distinct));
  const bytes = packOfChunk(chunk);
  expect(readPack(bytes).readScene(0).scene.layers[0].cells['0,0']).toEqual(chunk);
  expect(bytes.length - packOfChunk(null).length).toBeLessThan(distinct === 1 ? 100 : 4096 + 100);
});

test.each([
  ['too few cells', [255, 0], /has 256 cells/],
  ['too many cells', Array(5).fill([255, 0]).flat(), /has 1280 cells/],
  ['a place past the palette', [255, 1], /no value/],
  ['half a run', [255, 0, 255], /no value/],
])('runs with %s are refused', (_, runs, cause) => {
  expect(() => decodeRuns(Uint32Array.of(9), Uint8Array.from(runs))).toThrow(cause);
});

test('deltas are the sint32 varints of Protocol Buffers', () => {
  expect([...encodeDeltas(Int32Array.of(1, 0, 75, 75))]).toEqual([2, 1, 0x96, 0x01, 0]);
  expect([...encodeDeltas(Int32Array.of(1, 5, 2, 5), 2)]).toEqual([2, 10, 2, 0]);
  expect([...encodeDeltas(Int32Array.of(-(2 ** 31)))]).toEqual([255, 255, 255, 255, 15]);
});

test('any numbers come back from their deltas', () => {
  const survives = fc.property(fc.int32Array(), fc.constantFrom(1, 2), (values, stride) => {
    expect(decodeDeltas(encodeDeltas(values, stride), stride)).toEqual(values);
  });
  fc.assert(survives, { seed: 4 });
});
