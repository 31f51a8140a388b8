import fs from 'node:fs';
import { extractAll } from '@electron/asar';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeMessage } from '../../core/protocol/message.ts';
import { toolOf } from '../../scripts/run.mjs';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { succeed } from '../testing/processes.ts';
import { contentsOf, makeTemporaryFolder, removeFolder, writeFiles } from '../testing/scratch.ts';

const config = await getConfig(PACKAGE_FOLDER, null, null);
const work = makeTemporaryFolder();
const app = `${work}/app`;
afterAll(() => removeFolder(work));

// With empty files in place of Electron, and so no fuses to flip, electron-builder still makes the real archive.
beforeAll(() => {
  const directories = { ...config.directories, output: `${work}/release` };
  const offline = { ...config, directories, electronDist: `${work}/electron`, electronFuses: null };
  writeFiles(work, {
    'config.json': JSON.stringify(offline),
    'electron/electron': '',
    'electron/locales/en-US.pak': '',
  });
  const args = ['--linux', '--x64', '--dir', '--config', `${work}/config.json`];
  succeed(process.execPath, [toolOf('electron-builder'), ...args], { cwd: PACKAGE_FOLDER });
  extractAll(`${work}/release/linux-unpacked/resources/app.asar`, app);
});

test("the configuration fits electron-builder's schema, and turns off the ways to run other code", async () => {
  const validate = (candidate) => validateConfiguration(structuredClone(candidate), { isEnabled: false });
  await validate(config);
  await expect(validate({ ...config, nsis: { oneClik: false } })).rejects.toThrow('Invalid configuration');
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
  });
});

test('the archive holds the shell, the editor, the icon and the samples, and nothing else', () => {
  const folders = ['dist/desktop', 'dist/renderer', 'resources/samples'];
  const inFolders = folders.flatMap((folder) =>
    Object.keys(contentsOf(`${PACKAGE_FOLDER}/${folder}`)).map((name) => `${folder}/${name}`),
  );
  const names = Object.keys(contentsOf(app));
  expect(names).toEqual([...inFolders, 'LICENSE', 'package.json', 'resources/icons/icon.png'].sort());
  const { main, productName } = JSON.parse(fs.readFileSync(`${app}/package.json`, 'utf8'));
  expect(productName).toBe('Polku');
  expect(names).toEqual(expect.arrayContaining([main, 'dist/desktop/preload.cjs', 'dist/renderer/index.html']));
});

test('the preload asks for nothing that a sandbox lacks', () => {
  const preload = fs.readFileSync(`${app}/dist/desktop/preload.cjs`, 'utf8');
  expect(preload.match(/require\(.*?\)|^import /gm)).toEqual(['require("electron")']);
});

test('the bundled shell runs with no packages beside it, and serves the editor and a sample', () => {
  // Every member of this Electron can be called, and does nothing, but for the few that starting depends on.
  const electron = `
    const anything = (members = {}) => new Proxy(function () {}, {
      get: (_, name) => members[name] ?? anything(), apply: () => anything(), construct: () => anything() });
    export const [BrowserWindow, dialog, ipcMain, Menu, session] = Array(5).fill(anything());
    export const app = anything({ whenReady: async () => {}, isPackaged: false });
    export const screen = { getPrimaryDisplay: () => ({}), getAllDisplays: () => [] };
    export const protocol = anything({ async handle(_, serve) {
      const page = await serve(new Request('polku://editor/'));
      const body = Uint8Array.from(${JSON.stringify([...encodeMessage({})])});
      const start = await serve(new Request('polku://editor/api/start', { method: 'POST', body }));
      console.log(page.status, /"origin":{"kind".*?}/.exec(await start.text())[0]);
    } });`;
  writeFiles(work, {
    'node_modules/electron/package.json': '{"type":"module","main":"index.js"}',
    'node_modules/electron/index.js': electron,
  });
  const env = { ...process.env, POLKU_HOME: `${work}/home` };
  const output = succeed(process.execPath, [`${app}/dist/desktop/main.js`, `${app}/resources/samples/keep`], { env });
  expect(output).toBe('200 "origin":{"kind":"sample","name":"keep"}\n');
});
