import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { newProject, newScene } from '../../core/scene/defaults.ts';
import { withFailingDisk } from '../testing/failing-disk.ts';
import { picture, roomFiles } from '../testing/maps.ts';
import { contentsOf, editFile, scratch, writeFiles } from '../testing/scratch.ts';
import { openInput } from './open-input.ts';
import { ChangedOnDiskError, saveProject } from './project-folder.ts';

const OLD = newProject('Old', [newScene(1, 'Yard', 8, 8), newScene(2, 'Cellar', 8, 8)]);

function saved(project, images = []) {
  const folder = scratch();
  saveProject(folder, project, { images });
  return folder;
}

/** Against OLD it changes a scene, removes one, adds one and brings an image. */
function newVersion() {
  const { tilesets } = openInput(`${scratch(roomFiles())}/room.tmj`).project;
  const project = { ...newProject('New', [newScene(1, 'Yard', 9, 9), newScene(3, 'Attic', 4, 4)]), tilesets };
  return { project, images: [{ path: tilesets[0].image.path, bytes: picture(7) }] };
}

describe.each([
  ['fails once', false],
  ['stops for good', true],
])('when the disk %s', (_, forGood) => {
  test('at each step of a save in turn, the whole old or the whole new project is left, and saving again works', () => {
    const { project, images } = newVersion();
    const clean = contentsOf(saved(project, images));
    const outcomes = new Set();
    for (let step = 0; ; step++) {
      const folder = saved(OLD);
      let [known, committed] = [openInput(folder).fingerprint, false];
      const onCommit = (fingerprint) => {
        [known, committed] = [fingerprint, true];
      };
      const save = () => saveProject(folder, project, { images, known, onCommit });
      const { failed, error } = withFailingDisk(step, forGood, save);
      if (!failed) break;

      const left = openInput(folder);
      expect(left.project).toEqual(committed ? project : OLD);
      expect([...left.images.values()]).toEqual(committed ? [images[0].bytes] : []);
      if (error || !committed) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch('The disk is full.');
      }
      outcomes.add(`${failed}: ${left.project.name}`);
      save();
      expect(contentsOf(folder)).toEqual(clean);
    }
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['writeFileSync: Old', 'renameSync: Old', 'renameSync: New', 'rmSync: New']),
    );
  });

  test('a first save leaves no project or the whole of it', () => {
    const outcomes = new Set();
    for (let step = 0; ; step++) {
      const folder = scratch();
      let committed = false;
      const onCommit = () => {
        committed = true;
      };
      if (!withFailingDisk(step, forGood, () => saveProject(folder, OLD, { images: [], onCommit })).failed) break;
      if (committed) expect(openInput(folder).project).toEqual(OLD);
      else expect(() => openInput(folder)).toThrow('not a Polku project');
      outcomes.add(committed);
    }
    expect([...outcomes]).toEqual([false, true]);
  });
});

test('a save leaves unchanged files alone', () => {
  const folder = saved(OLD);
  const { ino } = fs.statSync(`${folder}/scenes/yard.json`);
  saveProject(folder, { ...OLD, name: 'Renamed' }, { images: [], known: openInput(folder).fingerprint });
  expect(openInput(folder).project.name).toBe('Renamed');
  expect(fs.statSync(`${folder}/scenes/yard.json`).ino).toBe(ino);
});

test.each([
  ['changed', (folder) => editFile(`${folder}/scenes/yard.json`, '"Yard"', '"Garden"')],
  ['added', (folder) => writeFiles(folder, { 'scenes/attic.json': 'theirs' })],
])('a file that someone else has %s is replaced only when asked', (_, change) => {
  const folder = saved(OLD);
  const { project, images } = newVersion();
  const options = { images, known: openInput(folder).fingerprint };
  change(folder);
  const before = contentsOf(folder);
  expect(() => saveProject(folder, project, options)).toThrow(ChangedOnDiskError);
  expect(contentsOf(folder)).toEqual(before);
  saveProject(folder, project, { ...options, overwrite: true });
  expect(openInput(folder).project).toEqual(project);
});

test('an unfinished save that leads out of the project through a link is not carried out', () => {
  const [folder, outside] = [saved(OLD), scratch({ 'notes.txt': 'mine' })];
  fs.symlinkSync(outside, `${folder}/link`, 'junction');
  writeFiles(folder, { '.polku/commit.json': JSON.stringify({ written: [], removed: ['link/notes.txt'] }) });
  expect(() => saveProject(folder, OLD, { images: [] })).toThrow('leads out of the project');
  expect(contentsOf(outside)).toEqual({ 'notes.txt': 'mine' });
});

test.each(['.polku', '.polku/staged'])('a save removes nothing through a link in place of %s', (name) => {
  const [folder, outside] = [saved(OLD), scratch({ 'staged/notes.txt': 'mine' })];
  const known = openInput(folder).fingerprint;
  fs.rmSync(`${folder}/${name}`, { recursive: true, force: true });
  fs.symlinkSync(outside, `${folder}/${name}`, 'junction');
  saveProject(folder, { ...OLD, name: 'Renamed' }, { images: [], known });
  expect(contentsOf(outside)).toEqual({ 'staged/notes.txt': 'mine' });
  expect(openInput(folder).project.name).toBe('Renamed');
});
