import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readPack } from '../../core/pack/read.ts';
import { Connection } from '../../renderer/kernel/host/connection.ts';
import { Host } from '../../renderer/kernel/host/host.ts';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { boxObject, picture, roomFiles } from '../testing/maps.ts';
import { keepRunning } from '../testing/processes.ts';
import { scratch, writeFiles } from '../testing/scratch.ts';

function startPolku(root, ...args) {
  const env = { ...process.env, POLKU_HOME: `${root}/home` };
  return keepRunning(process.execPath, [`${PACKAGE_FOLDER}/dist/node/cli.js`, ...args], { cwd: root, env });
}

test('export --watch follows the map and its images, and keeps the last good pack through a bad save', async () => {
  const root = scratch(roomFiles());
  const { printed } = startPolku(root, 'export', 'room.tmj', '-o', 'room.pack', '--watch');
  const pack = () => readPack(fs.readFileSync(`${root}/room.pack`));
  const blockX = () => pack().readScene(0).scene.layers[0].objects[0].x;
  await printed(/Wrote room\.pack.*\nWatching/);

  writeFiles(root, { 'room.tmj': '{"tilewidth":' });
  await printed(/error: .*room\.tmj: line 1.*\nWatching/);
  expect(blockX()).toBe(100);

  writeFiles(root, { 'room.tmj': roomFiles({ Colliders: [boxObject(1, 40, 40, 9, 9)] })['room.tmj'] });
  await printed(/Wrote room\.pack.*\nWatching/);
  expect(blockX()).toBe(40);

  writeFiles(root, { 'sheet.png': picture(2) });
  await printed(/Wrote room\.pack/);
  expect(pack().image('images/sheet.png')).toEqual(picture(2));
});

test('edit --no-open prints an address that serves the editor and the input', async () => {
  const root = scratch(roomFiles());
  const [, url] = await startPolku(root, 'edit', 'room.tmj', '--no-open').printed(/(http:\S+)\n/);
  expect(await (await fetch(url)).text()).toContain('<script');
  expect((await new Host(new Connection(url)).start()).opened.project.name).toBe('room');
});
