import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inRoot, readJson, toolOf } from '../../scripts/run.mjs';
import { succeed } from '../testing/processes.ts';
import { makeTemporaryFolder, removeFolder } from '../testing/scratch.ts';
import { breakingChanges } from './testing/breaking-changes.ts';
import { namesIn, rollUp } from './testing/declarations.ts';

const ENTRIES = [
  {
    entry: '.',
    file: 'polku.d.ts',
    releasedHash: '5783483051eedfb7b55e72c7224bf6c70f8a48b599261e7797e5ba3c7066266b',
    pages: ['command-line'],
  },
  {
    entry: './runtime',
    file: 'runtime.d.ts',
    releasedHash: '26b35d6ff09616337b25143f8ff02da4acb43ff8f84050d6cc25c8b62141384c',
    pages: ['runtime', 'object-kinds', 'navigation', 'npcs', 'multiplayer'],
  },
];

const folder = makeTemporaryFolder();
afterAll(() => removeFolder(folder));

beforeAll(() => {
  const options = ['-p', inRoot('app/library/tsconfig.types.json'), '--removeComments'];
  succeed(process.execPath, [toolOf('typescript', 'tsc'), ...options, '--outDir', `${folder}/dist/types`]);
  fs.copyFileSync(inRoot('package.json'), `${folder}/package.json`);
  const { exports } = readJson(inRoot('package.json'));
  for (const { entry, file } of ENTRIES) rollUp(folder, exports[entry].types, `${folder}/${file}`);
});

describe.each(ENTRIES)('$file', ({ file, releasedHash, pages }) => {
  const released = inRoot('app/library/fixtures/version-0.1', file);
  const current = `${folder}/${file}`;

  test('the released declarations are never edited', () => {
    expect(createHash('sha256').update(fs.readFileSync(released)).digest('hex')).toBe(releasedHash);
  });

  test('a program written against the release still compiles', () => {
    expect(breakingChanges(released, current)).toEqual([]);
  });

  // To accept a change: npx vitest run app/library/public-api --update
  test('the signatures are those recorded in api/', async () => {
    await expect(fs.readFileSync(current, 'utf8')).toMatchFileSnapshot(`api/${file}`);
  });

  test('the manual names every function, member and choice', () => {
    const read = (page) => fs.readFileSync(inRoot('docs', `${page}.md`), 'utf8').replace(/```.*?```/gs, '');
    const code = pages.flatMap((page) => read(page).match(/`.*?`/g));
    const named = new Set(code.flatMap((text) => text.match(/[\w-]+/g) ?? []));
    expect(namesIn(current).filter((name) => !named.has(name))).toEqual([]);
  });
});
