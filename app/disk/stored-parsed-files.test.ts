import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratch } from '../testing/scratch.ts';
import { StoredParsedFiles } from './stored-parsed-files.ts';

const VALUE = { value: { x: -0, cells: Uint32Array.of(1, 2) }, warnings: ['Odd.'] };

/** One run of the program. Returns the paths that it had to parse. */
function parsedPaths(root, files) {
  const [parsed, parse] = [new StoredParsedFiles(root), vi.fn(() => VALUE)];
  for (const [path, byte] of Object.entries(files)) {
    expect(parsed.get(path, new Uint8Array(9000).fill(byte), () => parse(path))).toEqual(VALUE);
  }
  parsed.save();
  return parse.mock.calls.flat();
}

test('the next run parses only the files that have changed, and keeps no older version', () => {
  const root = scratch();
  expect(parsedPaths(root, { hall: 1, yard: 1 })).toEqual(['hall', 'yard']);
  expect(parsedPaths(root, { hall: 1, yard: 1 })).toEqual([]);
  expect(parsedPaths(root, { hall: 1, yard: 2 })).toEqual(['yard']);
  expect(fs.readdirSync(`${root}/.polku/parsed`)).toHaveLength(2);
});
