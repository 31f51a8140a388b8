import fs from 'node:fs';
import { expect, test } from 'vitest';
import { withFailingDisk } from '../testing/failing-disk.ts';
import { contentsOf, scratch } from '../testing/scratch.ts';
import { FolderCache } from './folder-cache.ts';

const [A, B, C, D] = [...'abcd'].map((letter) => letter.repeat(64));
const bytes = (length) => new Uint8Array(length).fill(7);

test('entries outlive the program, and keep out of git', () => {
  const root = scratch();
  new FolderCache(root).write({ [A]: bytes(3) }, [A]);
  expect(new FolderCache(root).read([A, B])).toEqual({ [A]: bytes(3) });
  expect(contentsOf(root)['.polku/.gitignore']).toBe('*\n');
});

test('entries in use stay at any size, and of the others only the newest that fit', () => {
  const root = scratch({ '.polku/cache/notes.txt': 'Not an entry, and far too long.' });
  const cache = new FolderCache(root, 'cache', 50);
  cache.write({ [A]: bytes(99), [B]: bytes(10), [C]: bytes(10) }, [A, B, C]);
  for (const [time, key] of [A, B, C].entries()) fs.utimesSync(`${root}/.polku/cache/${key}`, time, time);
  cache.write({ [D]: bytes(99) }, [A, D]);
  expect(fs.readdirSync(`${root}/.polku/cache`).sort()).toEqual([A, C, D, 'notes.txt']);
});

test.each([
  ['emptied', () => new Uint8Array()],
  ['cut short', (file) => file.subarray(0, -1)],
  ['changed in one bit', (file) => file.with(-2, file.at(-2) ^ 1)],
  ['swapped for another', (_, other) => other],
])('an entry that is %s is a miss', (_, spoil) => {
  const root = scratch();
  const cache = new FolderCache(root);
  cache.write({ [A]: bytes(3), [B]: bytes(3) }, [A, B]);
  const [first, second] = [A, B].map((key) => `${root}/.polku/cache/${key}`);
  fs.writeFileSync(first, spoil(fs.readFileSync(first), fs.readFileSync(second)));
  expect(cache.read([A, B])).toEqual({ [B]: bytes(3) });
});

test.each([
  ['its own folder', { '.polku/cache': 'a file' }],
  ['an entry', { [`.polku/cache/${A}/inner`]: 'a folder' }],
])('something in the way of %s is a miss, and is replaced', (_, files) => {
  const cache = new FolderCache(scratch(files));
  expect(cache.read([A])).toEqual({});
  cache.write({ [A]: bytes(3) }, [A]);
  expect(cache.read([A])).toEqual({ [A]: bytes(3) });
});

test.each([0, 1, 2, 3, 4])('a disk that is full from change %i on fails nothing', (step) => {
  const cache = new FolderCache(scratch());
  const outcome = withFailingDisk(step, true, () => cache.write({ [A]: bytes(4) }, [A]));
  expect(outcome).toEqual({ failed: expect.any(String), error: null });
});

test('a linked cache folder is not written through', () => {
  const root = scratch({ [`elsewhere/${B}`]: 'theirs', 'project/.polku/.gitignore': '*\n' });
  fs.symlinkSync(`${root}/elsewhere`, `${root}/project/.polku/cache`, 'junction');
  new FolderCache(`${root}/project`, 'cache', 0).write({ [A]: bytes(3) }, [A]);
  expect(contentsOf(`${root}/elsewhere`)).toEqual({ [B]: 'theirs' });
});
