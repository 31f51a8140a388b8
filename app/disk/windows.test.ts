// What Windows does to a writer, acted out by a mock.
import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { encodeText } from '../../core/formats/text.ts';
import { newProject, newScene } from '../../core/scene/defaults.ts';
import { contentsOf, scratch } from '../testing/scratch.ts';
import { writeStateFile } from '../workspace/state-file.ts';
import { openInput } from './open-input.ts';
import { saveProject } from './project-folder.ts';
import { writeExport } from './write-export.ts';

const PROJECT = newProject('Game', [newScene(1, 'Yard', 8, 8)]);
const PACK = [{ path: 'level.pack', bytes: encodeText('new') }];
const systemError = (code, syscall) => Object.assign(new Error(code), { code, errno: -1, syscall });
afterEach(() => void vi.restoreAllMocks());

/** Each rename fails this often before it works. */
function scanFiles(times, code) {
  const rename = fs.renameSync;
  let failures = 0;
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (failures++ < times) throw systemError(code, 'rename');
    failures = 0;
    rename(from, to);
  });
}

test("a project and an export can be written to a drive's root, which cannot be made", () => {
  const [root, mkdir] = [scratch(), fs.mkdirSync];
  vi.spyOn(fs, 'mkdirSync').mockImplementation((folder, options) => {
    if (folder === root) throw systemError('EPERM', 'mkdir');
    return mkdir(folder, options);
  });
  saveProject(root, PROJECT, { images: [] });
  writeExport(root, PACK, []);
  expect(openInput(root).project).toEqual(PROJECT);
  expect(contentsOf(root)['level.pack']).toBe('new');
});

test.each(['EPERM', 'EBUSY', 'EACCES'])('a rename that a virus scanner blocks with %s is tried again', (code) => {
  const root = scratch();
  scanFiles(3, code);
  saveProject(`${root}/game`, PROJECT, { images: [] });
  writeExport(root, PACK, []);
  writeStateFile(`${root}/recent.json`, ['game']);
  expect(openInput(`${root}/game`).project).toEqual(PROJECT);
  expect(contentsOf(root)).toMatchObject({ 'level.pack': 'new', 'recent.json': '[\n  "game"\n]\n' });
});

test('a rename that stays blocked is given up, with its cause', () => {
  const root = scratch({ 'level.pack': 'old' });
  scanFiles(Infinity, 'EBUSY');
  expect(() => writeExport(root, PACK, [])).toThrow('level.pack: Another program is using it.');
  expect(contentsOf(root)).toEqual({ 'level.pack': 'old' });
});
