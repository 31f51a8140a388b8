import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { encodeText } from '../../core/formats/text.ts';
import { newProject, newScene } from '../../core/scene/defaults.ts';
import { keepRunning } from '../testing/processes.ts';
import { contentsOf, scratch, writeFiles } from '../testing/scratch.ts';
import { openInput } from './open-input.ts';
import { saveProject } from './project-folder.ts';
import { writeExport } from './write-export.ts';

const PROJECT = newProject('Game', [newScene(1, 'Yard', 8, 8), newScene(2, 'Cellar', 8, 8)]);
const HOUR_AGO = new Date(Date.now() - 3_600_000);

const otherEditor = (...args) =>
  keepRunning(process.execPath, ['scripts/run-typescript.mjs', 'app/testing/other-editor.ts', ...args]);

function savedProject() {
  const folder = scratch();
  saveProject(folder, PROJECT, { images: [] });
  const known = openInput(folder).fingerprint;
  return { folder, rename: () => saveProject(folder, { ...PROJECT, name: 'Renamed' }, { images: [], known }) };
}

/** Makes waiting take no time. */
function skipPauses() {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
  return wait;
}

test('two processes that save one project at the same moments lose no save', async () => {
  const { folder } = savedProject();
  const editors = ['1', '2'].map((scene) => otherEditor('save-often', folder, scene));
  for (const { printed } of editors) await printed(/ready/);
  for (const { stdin } of editors) stdin.end('go');
  for (const { printed } of editors) await printed(/done/);
  const widened = PROJECT.scenes.map((scene) => ({ ...scene, tileWidth: scene.tileWidth + 30 }));
  expect(openInput(folder).project.scenes).toEqual(widened);
});

test('a save is refused while another process saves, and need not wait once that one is killed', async () => {
  const { folder, rename } = savedProject();
  const other = otherEditor('hang-in-save', folder, '1');
  await other.printed(/hanging/);
  const wait = skipPauses();
  expect(rename).toThrow('Another Polku is writing here');
  await other.kill();
  wait.mockClear();
  rename();
  expect(wait).not.toHaveBeenCalled();
  expect(openInput(folder).project).toEqual({ ...PROJECT, name: 'Renamed' });
  expect(fs.readdirSync(`${folder}/.polku`)).toEqual(['.gitignore']);
});

test('the lock of another machine holds until it is no longer renewed', () => {
  const { folder, rename } = savedProject();
  const lock = '.polku/.polku-lock-00000000-4242-0123456789ab';
  writeFiles(folder, { [lock]: '' });
  skipPauses();
  expect(rename).toThrow('Another Polku is writing here');
  fs.utimesSync(`${folder}/${lock}`, HOUR_AGO, HOUR_AGO);
  rename();
  expect(openInput(folder).project.name).toBe('Renamed');
});

test('a save that has lost its lock, as in a long sleep, stops and leaves the next one alone', () => {
  const { folder, rename } = savedProject();
  const write = fs.writeFileSync;
  const spy = vi.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
    write(file, ...rest);
    if (!file.endsWith('staged/0')) return;
    for (const name of fs.readdirSync(`${folder}/.polku`)) if (/lock/.test(name)) fs.rmSync(`${folder}/.polku/${name}`);
    write(file, 'theirs');
  });
  onTestFinished(() => spy.mockRestore());
  expect(rename).toThrow('Another Polku took over');
  expect(openInput(folder).project).toEqual(PROJECT);
  expect(fs.readFileSync(`${folder}/.polku/staged/0`, 'utf8')).toBe('theirs');
});

test('an export is refused while another runs, and clears away what a killed one has left', async () => {
  const fromFirstRelease = '.polku-0b5c1a52-6f0e-4c43-9d57-3f1f0c7a9e21';
  const folder = scratch({ 'a.tmx': 'old', '.polku-notes': 'mine', [fromFirstRelease]: 'half' });
  for (const name of [fromFirstRelease, '.polku-notes']) fs.utimesSync(`${folder}/${name}`, HOUR_AGO, HOUR_AGO);
  const other = otherEditor('hang-in-export', folder);
  await other.printed(/hanging/);
  const files = ['a.tmx', 'art/sheet.png'].map((path) => ({ path, bytes: encodeText('new') }));
  skipPauses();
  expect(() => writeExport(folder, files, [])).toThrow('Another Polku is writing here');
  await other.kill();
  writeExport(folder, files, []);
  expect(contentsOf(folder)).toEqual({ '.polku-notes': 'mine', 'a.tmx': 'new', 'art/sheet.png': 'new' });
});

test('of two new projects for one folder, the later is refused', () => {
  const { folder } = savedProject();
  const save = () => saveProject(folder, { ...PROJECT, name: 'Later' }, { images: [], isNew: true });
  expect(save).toThrow('already holds a project');
});
