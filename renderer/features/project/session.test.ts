import fs from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { savedRoom } from '../../../app/testing/hosts.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { starterProject } from '../../kernel/document/starter.ts';
import { ProjectFiles } from '../../kernel/host/project-files.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { windowlessEditor } from '../../shell/testing/windowless.ts';
import { pickPath } from './dialogs/pick-path.tsx';
import { followDisk } from './disk-changes.ts';
import { exportTo } from './export/export.tsx';
import { exportInWorker } from './export/export-in-worker.ts';
import { exportsOf } from './export/exports.ts';
import { openNew, openPath } from './open.ts';
import { saveAs } from './save.ts';

vi.mock('../../kernel/controls/ask-choice.tsx');
vi.mock('./dialogs/pick-path.tsx');
vi.mock('./export/export-in-worker.ts');
beforeEach(() => void vi.resetAllMocks());

/** The editor on a saved project, through the real host. `pull` renames the project on disk and tells the editor. */
async function editing() {
  const { host, root, folder } = await savedRoom();
  const watch = vi.spyOn(ProjectFiles.prototype, 'watch').mockImplementation(() => {});
  onTestFinished(() => watch.mockRestore());
  const editor = windowlessEditor(starterProject(), host);
  followDisk(editor);
  await openPath(editor, folder);
  const file = `${folder}/project.polku`;
  return {
    editor,
    root,
    folder,
    files: editor.session.getState().files,
    name: () => currentProject(editor).name,
    rename: (name) => editor.document.edit('Rename', (project) => ({ ...project, name })),
    pull(name) {
      fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), name }));
      watch.mock.lastCall[0]({ kind: 'project-changed' });
    },
  };
}

/** Runs `meanwhile` after the host next answers the call, but before the editor gets the answer. */
function during(object, call, meanwhile) {
  const real = object[call].bind(object);
  object[call] = async (...request) => {
    delete object[call];
    const answer = await real(...request);
    meanwhile();
    return answer;
  };
}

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

test('a change on disk that comes while an earlier one is read is loaded too', async () => {
  const { files, name, pull } = await editing();
  during(files, 'reload', () => pull('Second'));
  pull('First');
  await vi.waitUntil(() => name() === 'Second', { timeout: 30_000 });
  expect(askChoice).not.toHaveBeenCalled();
});

test('a stroke begun while the disk is read can be had back by undoing the reload', async () => {
  const { editor, files, name, rename, pull } = await editing();
  during(files, 'reload', () => {
    editor.tools.choose('area');
    editor.tools.down({ at: { x: 8, y: 8 }, pixel: 1, button: 'left' });
    rename('Mine');
  });
  pull('Theirs');
  await vi.waitUntil(() => name() === 'Theirs', { timeout: 30_000 });
  expect(editor.notices.getState().log.at(-1).tone).toBe('warning');
  editor.document.undo();
  expect(name()).toBe('Mine');
});

test('once edits are kept over a change on disk, undoing them does not count as saved', async () => {
  const { editor, rename, pull } = await editing();
  rename('Mine');
  pull('Theirs');
  await vi.waitUntil(() => askChoice.mock.calls.length);
  await new Promise(setImmediate);
  editor.document.undo();
  expect(isDirty(editor.document.getState())).toBe(true);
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
