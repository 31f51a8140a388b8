import fs from 'node:fs';
import { expect, test } from 'vitest';
import { encodeText } from '../../core/formats/text.ts';
import { withFailingDisk } from '../testing/failing-disk.ts';
import { contentsOf, scratch } from '../testing/scratch.ts';
import { writeExport } from './write-export.ts';

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, bytes: encodeText(text) }));

test.each([
  [{ 'a.tmx': 'old' }, { 'a.tmx': 'new' }],
  [
    { 'a.tmx': 'old a', 'b.tmx': 'old b' },
    { 'a.tmx': 'new a', 'art/sheet.png': 'sheet', 'b.tmx': 'new b' },
  ],
])('whichever step fails, export %# leaves the folder as it was', (before, after) => {
  const failures = new Set();
  for (let step = 0; ; step++) {
    const folder = scratch(before);
    const { failed, error } = withFailingDisk(step, false, () => writeExport(folder, filesOf(after), []));
    if (!error) {
      expect(contentsOf(folder)).toMatchObject(after);
      break;
    }
    expect(error.message).toMatch('The disk is full.');
    expect(contentsOf(folder)).toEqual(before);
    expect(fs.readdirSync(folder).sort()).toEqual(Object.keys(before));
    failures.add(failed);
  }
  expect([...failures]).toEqual(expect.arrayContaining(['writeFileSync', 'renameSync']));
});

test.each([
  ['../up.tmx', 'must lie inside its folder'],
  ['art', 'A folder or a device has this name'],
  ['source.tmx', 'would overwrite a file that it is made from'],
])('%s is refused', (path, message) => {
  const before = { 'out/art/sheet.png': 'sheet', 'out/source.tmx': 'source' };
  const root = scratch(before);
  const files = filesOf({ 'fine.tmx': 'new', [path]: 'new' });
  expect(() => writeExport(`${root}/out`, files, [`${root}/out/source.tmx`])).toThrow(message);
  expect(contentsOf(root)).toEqual(before);
});
