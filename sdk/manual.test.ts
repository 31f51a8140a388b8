import fs from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => fs.readFileSync(new URL(path, import.meta.url), 'utf8').replace(/^ +|\r/gm, '');

test.each([
  ['cpp.md', 'cpp', ['cpp/examples/tour.cpp']],
  ['runtime.md', 'ts', ['typescript/tour.ts', 'example-web/draw.ts']],
  ['runtime.md', 'python', ['python/read_pack.py']],
  ['multiplayer.md', 'ts', ['typescript/multiplayer.ts']],
])('the snippets of %s in %s are lines of code that the tests run', (page, language, sources) => {
  const snippets = [...read(`../docs/${page}`).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))];
  expect(snippets.length).toBeGreaterThan(0);
  for (const [, snippet] of snippets) expect(sources.map(read).join('')).toContain(snippet);
});
