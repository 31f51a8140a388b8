import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { runHost } from '../../../app/testing/hosts.ts';
import { contentsOf, editFile, scratch, writeFiles } from '../../../app/testing/scratch.ts';
import { encodeText } from '../../../core/formats/text.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { pickPath } from './dialogs/pick-path.tsx';
import { mergeFromDisk } from './disk-changes.ts';
import { exportTo } from './export/export.tsx';
import { exportInWorker } from './export/export-in-worker.ts';
import { exportsOf } from './export/exports.ts';
import { closeProject, openNew, openPath } from './open.ts';
import { save, saveAs } from './save.ts';
import { followSources } from './sources.ts';
import { during, editing } from './testing/editing.ts';

vi.mock('../../kernel/controls/ask-choice.tsx');
vi.mock('./dialogs/pick-path.tsx');
vi.mock('./export/export-in-worker.ts');
beforeEach(() => void vi.resetAllMocks());

function startPolygon({ tools }) {
  tools.choose('polygon');
  for (const at of [
    { x: 0, y: 0 },
    { x: 32, y: 0 },
    { x: 32, y: 32 },
  ])
    tools.down({ at, pixel: 1, button: 'left' });
}

test.each([
  ['closing the project', closeProject],
  ['starting another', openNew],
])('%s finishes a polygon and asks about it', async (_, leave) => {
  const { editor, files } = await editing();
  startPolygon(editor);
  await leave(editor);
  expect(askChoice.mock.calls.map(([, { title }]) => title)).toEqual(['Save your changes?']);
  expect(editor.session.getState().files).toBe(files);
  expect(editor.document.getState().undoSteps).toHaveLength(1);
});

test('a polygon begun while another project opens is asked about', async () => {
  const { editor, root, files } = await editing();
  during(editor.host, 'open', () => startPolygon(editor));
  await openPath(editor, `${root}/room.tmj`);
  expect(editor.session.getState().files).toBe(files);
});

test('edits made while another project opens are asked about', async () => {
  const { editor, root, name, rename } = await editing();
  during(editor.host, 'open', () => rename('Late'));
  await openPath(editor, `${root}/room.tmj`);
  expect(askChoice.mock.calls.map(([, { title }]) => title)).toEqual(['Save your changes?']);
  expect(name()).toBe('Late');
});

test('work that is given up is not offered back, unless the other project fails to open', async () => {
  const { editor, root, folder, files, rename } = await editing();
  rename('Given up');
  await files.keepRecovery(currentProject(editor));
  askChoice.mockResolvedValue('danger');
  await openPath(editor, `${root}/missing.tmj`);
  expect((await editor.host.open(folder)).recoveries).toMatchObject([{ projectName: 'Given up' }]);
  await openPath(editor, folder);
  expect(askChoice.mock.calls.map(([, { title }]) => title)).toEqual(['Save your changes?', 'Save your changes?']);
});

test('a dialog about one project closes when another takes its place', async () => {
  const { editor } = await editing();
  const answer = editor.dialogs.open(() => null);
  await openNew(editor);
  expect(editor.dialogs.getState().stack).toEqual([]);
  expect(await answer).toBeUndefined();
});

test('a new project is named after the folder that takes it, not one that refused', async () => {
  const { editor, root, folder, name } = await editing();
  await openNew(editor);
  pickPath.mockResolvedValueOnce(folder).mockResolvedValueOnce(`${root}/crypt`);
  expect([await saveAs(editor), await saveAs(editor), name()]).toEqual([false, true, 'crypt']);
});

test('an export gives way to a later one to the same file, however that is spelt', async () => {
  const { editor, root } = await editing();
  const output = (byte) => ({ files: [{ path: 'level.pack', bytes: Uint8Array.of(byte) }], warnings: [] });
  let finishEarlier = null;
  exportInWorker.mockImplementationOnce(
    (signal) =>
      new Promise((resolve, reject) => {
        finishEarlier = () => resolve(output(1));
        signal.addEventListener('abort', reject);
      }),
  );
  exportInWorker.mockResolvedValueOnce(output(2));
  const earlier = exportTo(editor, { path: `${root}/level.pack` });
  await vi.waitUntil(() => finishEarlier, { timeout: 30_000 });
  await exportTo(editor, { path: '../level.pack' });
  finishEarlier();
  await earlier;
  expect([...fs.readFileSync(`${root}/level.pack`)]).toEqual([2]);
  expect(editor.notices.getState().log.map(({ title }) => title)).toEqual(['Exported level.pack']);
  expect([exportsOf(editor).getState().running, editor.session.getState().activities]).toEqual([[], []]);
});

test('an export asks about each other file that it would replace, unless an export wrote it', async () => {
  const { editor, root } = await editing();
  writeFiles(root, { 'out/game.tmx': 'named', 'out/game.world': 'mine', 'out/hall.tmx': 'mine too' });
  const before = contentsOf(`${root}/out`);
  const exportAs = (text) => {
    const files = Object.keys(before).map((path) => ({ path, bytes: encodeText(text) }));
    exportInWorker.mockResolvedValueOnce({ files, warnings: [] });
    return exportTo(editor, { path: `${root}/out/game.tmx` });
  };
  expect(await exportAs('declined')).toBeNull();
  expect(askChoice.mock.lastCall[1].items).toEqual([`${root}/out/game.world`, `${root}/out/hall.tmx`]);
  expect(contentsOf(`${root}/out`)).toEqual(before);
  askChoice.mockResolvedValueOnce('danger');
  await exportAs('first');
  await exportAs('second');
  expect(askChoice).toHaveBeenCalledTimes(2);
  expect(Object.values(contentsOf(`${root}/out`))).toEqual(['second', 'second', 'second']);
});

test('the first save is no step in the history, and Undo and Redo keep the name that it gave', async () => {
  const { editor, root, name } = await editing();
  await openNew(editor);
  const { document } = editor;
  for (const path of ['a.pack', 'b.pack']) document.edit(path, (project) => ({ ...project, exportOnSave: path }));
  document.undo();
  document.undo();
  pickPath.mockResolvedValueOnce(`${root}/crypt`);
  await saveAs(editor);
  expect([document.getState().undoSteps, isDirty(document.getState())]).toEqual([[], false]);
  document.redo();
  document.redo();
  expect(currentProject(editor)).toMatchObject({ name: 'crypt', exportOnSave: 'b.pack' });
  document.undo();
  document.undo();
  expect([name(), isDirty(document.getState())]).toEqual(['crypt', false]);
});

test('an update that comes from a source by itself keeps the steps to redo', async () => {
  const { editor, root, files, name, rename } = await editing();
  rename('Renamed');
  editor.document.markSaved(editor.document.getState().revision);
  editor.document.undo();
  editFile(`${root}/room.tmj`, 'Colliders', 'Walls');
  await followSources(editor, files);
  editor.document.redo();
  expect([name(), currentProject(editor).scenes[0].layers[0].name]).toEqual(['Renamed', 'Walls']);
  expect(isDirty(editor.document.getState())).toBe(true);
});

test('discarding the work that is offered at opening takes a second answer', async () => {
  const { editor, root, folder } = await editing();
  const crashed = await runHost(root).host.open(folder);
  await crashed.files.keepRecovery({ ...crashed.project, name: 'Crashed' });
  askChoice.mockResolvedValueOnce('danger');
  await openPath(editor, folder);
  await vi.waitFor(() => expect(askChoice.mock.lastCall[1].title).toBe('Discard the unsaved work?'));
  expect((await editor.host.overview()).recoveries).toHaveLength(1);
});

test('a save asks where a moved project is now, and its links follow what has moved along', async () => {
  const { editor, root, rename } = await editing();
  const moved = `${scratch()}/game`;
  const before = contentsOf(root);
  rename('Edited');
  fs.renameSync(root, moved);
  await mergeFromDisk(editor);
  const errors = () => editor.notices.getState().notices.filter(({ tone }) => tone === 'error');
  expect(errors()).toMatchObject([{ details: [expect.stringMatching('has been moved')] }]);
  askChoice.mockResolvedValueOnce('primary');
  pickPath.mockResolvedValueOnce(`${moved}/level`);
  expect(await save(editor)).toBe(true);
  const expected = before['level/project.polku'].replace('"name": "room"', '"name": "Edited"');
  expect(contentsOf(moved)).toMatchObject({ ...before, 'level/project.polku': expected });
  expect([fs.existsSync(`${root}/level`), errors()]).toEqual([false, []]);
});
