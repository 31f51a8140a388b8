import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { toolOf } from '../../scripts/run.mjs';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { roomFiles } from '../testing/maps.ts';
import { keepRunning, succeed } from '../testing/processes.ts';
import { makeTemporaryFolder, removeFolder, writeFiles } from '../testing/scratch.ts';

const game = makeTemporaryFolder();
const installed = `${game}/node_modules/polku`;
afterAll(() => removeFolder(game));

const node = (...args) => succeed(process.execPath, args, { cwd: game });
// Windows can start npm only through a shell.
const npm = (cwd, ...args) => succeed('npm', args, { cwd, shell: path.sep === '\\' });

const ROUTE = `loadPack(bytes).scene().navigator('point').findPath({ x: 60, y: 130 }, { x: 240, y: 130 }).length`;
/** Over the room's block: two diagonals of 50, and its top of 100. */
const LENGTH = 200;

beforeAll(() => {
  writeFiles(game, { ...roomFiles(), 'package.json': '{ "private": true, "type": "module" }' });
  // Packing runs the build, which would pull dist/ from under the other tests, so a copy with no scripts is packed.
  const { scripts: _, ...manifest } = JSON.parse(fs.readFileSync(`${PACKAGE_FOLDER}/package.json`, 'utf8'));
  writeFiles(game, { 'source/package.json': JSON.stringify(manifest) });
  for (const name of manifest.files)
    fs.cpSync(`${PACKAGE_FOLDER}/${name}`, `${game}/source/${name}`, { recursive: true });
  const [{ filename }] = JSON.parse(npm(game, 'pack', './source', '--json'));
  npm(game, 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`);
  npm(game, 'exec', '--no', '--', 'polku', 'export', 'room.tmj', '-o', 'room.pack', '--agent', 'point=0');
});

test('a typed tool bakes with the installed library, and routes with its runtime', () => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  const tool = `
    import { bakeProject, openProject, writePack } from 'polku';
    import { loadPack } from 'polku/runtime';
    const bytes = await writePack(await bakeProject(await openProject('room.tmj'), { agents: { point: 0 } }));
    const length = ${ROUTE};
    const isTyped: unknown extends typeof length ? never : true = true;
    console.log(length);`;
  writeFiles(game, { 'tool.ts': tool, 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['tool.ts'] }) });
  node(toolOf('typescript', 'tsc'));
  expect(Number(node('tool.js'))).toBeCloseTo(LENGTH, 0);
});

test('the installed library and command share a large project among threads, and give the same bytes', () => {
  const side = 1100;
  // Sealed cells with a pillar each make many polygons, and are quick to index.
  const isWall = (x, y) => x > 200 || y > 200 || x % 10 === 0 || y % 10 === 0 || (x % 10 === 5 && y % 10 === 5);
  const row = (_, y) => Array.from({ length: side }, (_, x) => (isWall(x, y) ? '@' : '.')).join('');
  const tool = `
    import fs from 'node:fs';
    import { bakeProject, openProject, writePack } from 'polku';
    let started = 0;
    process.on('worker', () => started++);
    const baked = await bakeProject(await openProject(process.argv[1]), { threads: 2 });
    const startedToBake = started;
    fs.writeFileSync('library.pack', await writePack(baked, { threads: 2 }));
    console.log(startedToBake, started - startedToBake);`;
  const threadsFor = (map) => node('--input-type=module', '--eval', tool, map).trim();
  writeFiles(game, {
    'large.map': [`type octile\nheight ${side}\nwidth ${side}\nmap`, ...Array.from({ length: side }, row)].join('\n'),
  });
  expect(threadsFor('room.tmj')).toBe('0 0');
  expect(threadsFor('large.map')).toBe('2 2');
  for (const threads of ['1', '2']) {
    node(`${installed}/dist/node/cli.js`, 'export', 'large.map', '-o', 'command.pack', '--threads', threads);
    expect(fs.readFileSync(`${game}/command.pack`).equals(fs.readFileSync(`${game}/library.pack`))).toBe(true);
  }
});

test('the installed command serves the editor', async () => {
  const env = { ...process.env, POLKU_HOME: `${game}/home` };
  const { printed } = keepRunning(process.execPath, [`${installed}/dist/node/cli.js`, 'edit', '--no-open'], { env });
  const [, url] = await printed(/(http:\S+)\n/);
  const [, script] = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch('javascript');
});

test('the package holds every file that the C++ build names', () => {
  const recipe = fs.readFileSync(`${installed}/sdk/cpp/CMakeLists.txt`, 'utf8');
  const named = [...recipe.match(/[\w/]+\.cpp|\.\.\/[\w./]+\.fbs/g), 'include/polku/polku.hpp'];
  expect(named).toEqual(expect.arrayContaining(['src/pack.cpp', '../../resources/schemas/pack.fbs']));
  expect(named.filter((file) => !fs.existsSync(`${installed}/sdk/cpp/${file}`))).toEqual([]);
});

test('the runtime is one file of under 120 KB gzipped, with nothing of the editor or the importers', () => {
  const code = fs.readFileSync(`${installed}/dist/runtime/index.js`, 'utf8');
  expect(gzipSync(code).length).toBeLessThan(120_000);
  expect(code.match(/\bimport\s*[({*"'`]|\bimport \w+|[}*]\s*from\s*["']/g)).toBeNull();
  const { sources } = JSON.parse(fs.readFileSync(`${installed}/dist/runtime/index.js.map`, 'utf8'));
  const modules = sources.map((name) => name.replace('../../', ''));
  expect(modules).toContain('core/pack/read.ts');
  expect(modules.filter((name) => /^(app|renderer)\/|formats\/(?!pack\/)\w+\/|zod|saxes/.test(name))).toEqual([]);
});

test('a bundled game runs with neither Node nor a DOM, as in a worker', async () => {
  writeFiles(game, { 'game.js': `import { loadPack } from 'polku/runtime'; globalThis.length = ${ROUTE};` });
  const lib = { entry: 'game.js', formats: ['iife'], name: 'game' };
  const [{ output }] = await build({ root: game, configFile: false, logLevel: 'error', build: { write: false, lib } });
  const scope = { bytes: fs.readFileSync(`${game}/room.pack`), TextDecoder, TextEncoder };
  vm.runInNewContext(output[0].code, scope);
  expect(scope.length).toBeCloseTo(LENGTH, 0);
});
