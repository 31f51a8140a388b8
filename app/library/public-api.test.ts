import fs from 'node:fs';
import { expect, test } from 'vitest';
import * as runtime from '../../core/index.ts';
import * as library from './index.ts';
import { PUBLIC_API, typeNamesOf, wordsOf } from './testing/public-api.ts';

// The members of the types are pinned where the installed package is compiled against, in package.built.test.ts.
const read = (path) => fs.readFileSync(new URL(path, import.meta.url), 'utf8');
const ENTRIES = [
  ['polku', library, 'index.ts', ['command-line']],
  ['polku/runtime', runtime, '../../core/index.ts', ['runtime', 'navigation', 'npcs', 'multiplayer']],
];

test.each(ENTRIES)('%s exports just the names that are promised', (entry, module, file) => {
  const types = [...read(file).matchAll(/export (?:type {(.*?)}|(?:type|interface) (\w+))/gs)];
  expect(Object.keys(module).sort()).toEqual(wordsOf(PUBLIC_API[entry].values).sort());
  expect(types.flatMap(([, list, name]) => name ?? list.match(/\w+/g)).sort()).toEqual(
    typeNamesOf(PUBLIC_API[entry]).sort(),
  );
});

test.each(ENTRIES)('the manual names every function, member and choice of %s', (entry, _, __, pages) => {
  const { values, members, choices } = PUBLIC_API[entry];
  const manual = pages.map((page) => read(`../../docs/${page}.md`).replace(/```.*?```/gs, '')).join('');
  const named = new Set(manual.match(/`.*?`/g).flatMap((code) => code.match(/[\w-]+/g) ?? []));
  const promised = [values, ...Object.values(members), ...Object.values(choices)].flatMap((text) => wordsOf(text));
  expect([...new Set(promised)].filter((name) => !named.has(name))).toEqual([]);
});
