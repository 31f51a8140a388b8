// @vitest-environment happy-dom
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isDirty } from '../../../kernel/document/document.ts';
import * as desktop from '../../../kernel/host/desktop.ts';
import { showForm } from '../../../kernel/testing/forms.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { editing } from '../testing/editing.ts';
import { exportsOf } from './exports.ts';

// A test has no workers. The file holds its own name in place of a bake.
vi.mock('./export-in-worker.ts', () => ({
  stopIdleWorker() {},
  exportInWorker: async (_signal, _bundle, file) => ({
    files: [{ path: file.split('/').at(-1), bytes: new TextEncoder().encode(file) }],
    warnings: [],
  }),
}));

async function running(id, exportOnSave) {
  const { editor, root } = await editing();
  const home = vi.spyOn(os, 'homedir').mockReturnValue(root);
  onTestFinished(() => home.mockRestore());
  if (exportOnSave) editor.document.edit('Export on save', (project) => ({ ...project, exportOnSave }));
  let isDone = false;
  const open = () => editor.run(id).then(() => (isDone = true));
  const form = await showForm(editor, { open });
  return {
    ...form,
    editor,
    root,
    target: () => currentProject(editor).exportOnSave,
    done: () => form.until(() => expect(isDone).toBe(true)),
    async choose(name) {
      await form.until(() => expect(form.field('Folder').value).not.toBe(''));
      await form.type('Name', name);
      await form.press('Enter');
    },
  };
}

test('a name that starts with ~ is in the home folder', async () => {
  const { choose, done, editor, root } = await running('file.saveAs');
  await choose('~/dun');
  await done();
  expect(editor.session.getState().files.origin.path).toBe(`${root}/dun`);
});

test("a pack cannot be given another format's name", async () => {
  const { click, choose, until, text, done, root } = await running('file.exportAs');
  await click('Choose file…');
  await choose(`${root}/level.json`);
  await until(() => expect(text()).toContain('The name of a Polku pack file must end in .pack.'));
  await choose(`${root}/out`);
  await done();
  expect(['level.json', 'out.pack'].map((name) => fs.existsSync(`${root}/${name}`))).toEqual([false, true]);
});

test('export on save shows as ticked while it is on, and is turned off with no export', async () => {
  const { field, click, target, editor } = await running('file.exportAs', '../level.pack');
  expect(field('Export on save').getAttribute('aria-checked')).toBe('true');
  await click('Export on save');
  await click('Close');
  expect([target(), exportsOf(editor).getState().target]).toEqual([undefined, null]);
});

test.each([
  [[], '../level.pack'],
  [['Change its file'], '../other.pack'],
])('after ticking %j, another export leaves export on save at %s', async (boxes, wanted) => {
  const { click, choose, done, target, root } = await running('file.exportAs', '../level.pack');
  for (const name of [...boxes, 'Choose file…']) await click(name);
  await choose(`${root}/other.pack`);
  await done();
  expect(target()).toBe(wanted);
});

test("when the system's dialog gives a pack another format's name, it is asked again", async () => {
  const pickPaths = vi.fn().mockResolvedValueOnce(['/game/level.json']).mockResolvedValue([]);
  const bridge = vi.spyOn(desktop, 'desktopBridge').mockReturnValue({ pickPaths });
  onTestFinished(() => bridge.mockRestore());
  const { click, text, done } = await running('file.exportAs');
  await click('Choose file…');
  expect(text()).toContain('must end in .pack.');
  await click('Choose file…');
  await done();
  expect(pickPaths.mock.lastCall[0].suggestion).toBe('/game/level.pack');
});

test('a folder that is not there stops the save, and one that is still being listed gets it', async () => {
  const { choose, type, click, until, text, field, done, editor, root } = await running('file.saveAs');
  await until(() => expect(field('Folder').value).not.toBe(''));
  await type('Folder', root);
  await type('Name', 'copy');
  await until(() => expect(text()).toContain('Polku project'));
  await type('Folder', `${root}/nowhere`);
  await choose('copy');
  await until(() => expect(text()).toContain('nowhere'));
  expect(field('Folder').value).toBe(`${root}/nowhere`);
  fs.mkdirSync(`${root}/games`);
  await type('Folder', `${root}/games`);
  await click('Save');
  await done();
  expect(editor.session.getState().files.origin.path).toBe(`${root}/games/copy`);
});

test.each([
  ['outside the project stays where it is', '../game/level.pack', '../../game/level.pack', 'game/level.pack'],
  ['inside the project goes with it', 'out/level.pack', 'out/level.pack', 'old/copy/out/level.pack'],
])('after Save as, an export %s, on save and on Ctrl+E', async (_, before, after, file) => {
  const { choose, done, target, editor, root } = await running('file.saveAs', before);
  exportsOf(editor).setState({ target: { path: path.posix.join(root, 'level', before) } });
  await choose(`${root}/old/copy`);
  await done();
  expect(fs.existsSync(`${root}/${file}`)).toBe(true);
  expect(exportsOf(editor).getState().target.path).toBe(`${root}/${file}`);
  expect(JSON.parse(fs.readFileSync(`${root}/old/copy/project.polku`, 'utf8')).exportOnSave).toBe(after);
  expect([target(), isDirty(editor.document.getState())]).toEqual([after, false]);
});
