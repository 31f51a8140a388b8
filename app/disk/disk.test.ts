import fs from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch, writeFiles } from '../testing/scratch.ts';
import { WatchedFiles } from './changes.ts';
import { diskFiles, onDisk, statOf } from './disk.ts';
import { homeFolder } from './installation.ts';

test('a file past the limit is refused by its size alone', () => {
  const file = `${scratch({ 'huge.tmx': '' })}/huge.tmx`;
  fs.truncateSync(file, 256 * 2 ** 20 + 1);
  const read = vi.spyOn(fs, 'readFileSync');
  onTestFinished(() => read.mockRestore());
  expect(() => diskFiles.read(file)).toThrow(/huge\.tmx: .*256 MiB/);
  expect(read).not.toHaveBeenCalled();
});

test("a file that is missing from Electron's archive is merely missing", () => {
  const stat = vi.spyOn(fs, 'statSync').mockImplementation(() => {
    throw Object.assign(new Error('not found in app.asar'), { code: 'ENOENT', errno: -2 });
  });
  onTestFinished(() => stat.mockRestore());
  expect(statOf('/app.asar/resources/samples/keep/.polku/commit.json')).toBeNull();
});

test('a change is told once, when the file has come to rest', () => {
  const folder = scratch({ 'a.tmx': '1' });
  const files = new WatchedFiles();
  files.read(`${folder}/a.tmx`);
  files.read(`${folder}/missing.tsx`);
  expect([files.poll(), files.poll()]).toEqual([[], []]);
  writeFiles(folder, { 'a.tmx': '12' });
  expect(files.poll()).toEqual([]);
  writeFiles(folder, { 'a.tmx': '123', 'missing.tsx': 'found', 'other.txt': 'unread' });
  expect([files.poll(), files.poll(), files.poll()]).toEqual([[], [`${folder}/a.tmx`, `${folder}/missing.tsx`], []]);
});

test.each([
  [{}, 'linux', '/me/.config/polku'],
  [{ XDG_CONFIG_HOME: '/config' }, 'linux', '/config/polku'],
  [{}, 'darwin', '/me/Library/Application Support/Polku'],
  [{ APPDATA: 'C:/Data' }, 'win32', 'C:/Data/Polku'],
  [{ POLKU_HOME: '/chosen', APPDATA: 'C:/Data' }, 'win32', '/chosen'],
])('with %o on %s, preferences lie in %s', (environment, platform, folder) => {
  expect(homeFolder(environment, platform, '/me')).toBe(folder);
});

test.each([
  ['EFBIG', 'The file would be larger than this disk, or a limit of the system, allows.'],
  ['EMFILE', 'The system reports: too many open files (EMFILE).'],
])('%s is told in words', (code, words) => {
  const [errno] = [...getSystemErrorMap()].find(([, [name]]) => name === code);
  const fail = () => {
    throw Object.assign(new Error(code), { code, errno });
  };
  expect(() => onDisk('level.pack', fail)).toThrow(`level.pack: ${words}`);
});
