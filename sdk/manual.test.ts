import fs from 'node:fs';
import { expect, test } from 'vitest';
import { polku } from '../app/testing/run-polku.ts';
import { scratch } from '../app/testing/scratch.ts';

const read = (path) => fs.readFileSync(new URL(path, import.meta.url), 'utf8').replace(/^ +|\r/gm, '');
const blocksOf = (page, language) =>
  [...read(`../docs/${page}`).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const isPage = (name) => name.endsWith('.md');
const flagsIn = (text) => new Set(text.match(/--[a-z-]+/g));

test.each([
  ['cpp.md', 'cpp', ['cpp/examples/tour.cpp']],
  ['runtime.md', 'ts', ['typescript/tour.ts', 'example-web/draw.ts']],
  ['runtime.md', 'python', ['python/read_pack.py']],
  ['multiplayer.md', 'ts', ['typescript/multiplayer.ts']],
])('the snippets of %s in %s are lines of code that the tests run', (page, language, sources) => {
  const snippets = blocksOf(page, language);
  expect(snippets.length).toBeGreaterThan(0);
  for (const snippet of snippets) expect(sources.map(read).join('')).toContain(snippet);
});

test('the transcript in command-line.md is what the command prints', async () => {
  const runs = blocksOf('command-line.md', 'console').flatMap((block) => block.split('$ polku ').slice(1));
  expect(runs.length).toBeGreaterThan(0);
  for (const run of runs) {
    const [line, ...printed] = run.split('\n');
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    expect((await polku(...words)).stdout).toBe(printed.join('\n'));
  }
});

test.each(['edit', 'import', 'export', 'path', 'check'])(
  'the manual and polku %s have the same options',
  async (name) => {
    const real = flagsIn((await polku(name, '--help')).stdout);
    const uses = (page) => read(`../docs/${page}`).match(new RegExp(`^polku ${name} .*`, 'gm')) ?? [];
    const shown = flagsIn(
      fs
        .readdirSync(new URL('../docs', import.meta.url))
        .filter(isPage)
        .flatMap(uses)
        .join('\n'),
    );
    expect([...shown].filter((flag) => !real.has(flag))).toEqual([]);
    const toldApart = ['--help', '--output', '--solid', '--not-solid', '--area'];
    expect([...real].filter((flag) => !shown.has(flag) && !toldApart.includes(flag))).toEqual([]);
  },
);

test('the project in project-format.md opens, and its door and mud work', async () => {
  const [project, scene] = blocksOf('project-format.md', 'json');
  const root = scratch({ 'project.polku': project, 'scenes/yard.json': scene });
  const route = async (...rest) => (await polku('path', root, ...rest)).stdout.split('\n')[0];
  expect(await route('--from', '80,10', '--to', '80,80', '--key', 'brass')).toBe('length 70, cost 70');
  expect(await route('--from', '110,72', '--to', '112,72')).toBe('length 2, cost 6');
});
