import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadPack } from '../runtime/load-pack.ts';
import { readWholePack } from './testing/every-feature.ts';
import { indexedMaze } from './testing/indexed-maze.ts';
import { writePack } from './write.ts';

test('route indexes and landmarks come back as they were built', () => {
  const baked = indexedMaze();
  expect(baked.scenes.map(({ meshes, landmarks }) => [Boolean(meshes[0].index), landmarks.length])).toEqual([
    [true, 1],
    [true, 1],
  ]);
  expect(readWholePack(writePack(baked)).scenes).toEqual(baked.scenes);
});

test('the frozen indexes of version 1 still give the right routes', () => {
  const pack = loadPack(readFileSync(new URL('./fixtures/version-1-indexes.pack', import.meta.url)));
  // Forty legs of 50 from tip to tip, the first of them from the start.
  const ends = [
    { x: 0.1, y: 35 },
    { x: 1600, y: 34.9 },
  ];
  const lookedUp = pack
    .scene('Room')
    .navigator()
    .startSearch(...ends)
    .advance(1);
  expect(lookedUp.cost / (40 * 50)).toBeCloseTo(1, 2);
  expect(
    pack
      .scene('Mud')
      .navigator()
      .findPath(...ends).cost /
      (21 * 50 + 19 * 150),
  ).toBeCloseTo(1, 2);
});
