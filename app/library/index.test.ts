import fs from 'node:fs';
import { expect, test } from 'vitest';
import { boxObject, roomFiles } from '../testing/maps.ts';
import { polku } from '../testing/run-polku.ts';
import { scratch } from '../testing/scratch.ts';
import { bakeProject, InputError, openProject, writePack } from './index.ts';

test('the library writes the pack that the command line does', async () => {
  const root = scratch(roomFiles({ Rocks: [boxObject(1, 50, 50, 9, 9)] }));
  await polku('export', `${root}/room.tmj`, '-o', `${root}/room.pack`, '--agent', 'imp=6', '--solid', 'Rocks');
  const project = await openProject(`${root}/room.tmj`, {
    rules: [{ part: 'layer', name: 'Rocks', treatAs: 'solid' }],
  });
  expect(project).toEqual({ name: 'room', sceneNames: ['room'], warnings: [] });
  const baked = await bakeProject(project, { agents: { imp: 6 } });
  // It takes four convex polygons at the least to go round a square.
  expect(baked.polygonCount).toBeGreaterThanOrEqual(4);
  expect(fs.readFileSync(`${root}/room.pack`).equals(await writePack(baked))).toBe(true);
});

test('bad input rejects with an InputError, and a step left out is named', async () => {
  const root = scratch(roomFiles());
  await expect(openProject(`${root}/gone.tmj`)).rejects.toThrow(InputError);
  const opening = openProject(`${root}/room.tmj`);
  await expect(bakeProject(opening)).rejects.toThrow('await openProject');
  await expect(bakeProject(await opening, { agents: { imp: -1 } })).rejects.toThrow(InputError);
  await expect(bakeProject(await opening, { agents: [4] })).rejects.toThrow('"agents" must be a plain object');
  const rules = [{ part: 'layer', name: 'Rocks', treatAs: 'wall' }];
  await expect(openProject(`${root}/room.tmj`, { rules })).rejects.toThrow('treated as solid, area or nothing');
  await expect(writePack(await opening)).rejects.toThrow('await bakeProject');
});
