import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { contentsOf, writeFiles } from '../../../app/testing/scratch.ts';
import { encodeText } from '../../../core/formats/text.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { currentProject } from '../../kernel/view/current.ts';
import { pickPath } from './dialogs/pick-path.tsx';
import { exportTo } from './export/export.tsx';
import { exportInWorker } from './export/export-in-worker.ts';
import { exportsOf } from './export/exports.ts';
import { openNew, openPath } from './open.ts';
import { saveAs } from './save.ts';
import { during, editing } from './testing/editing.ts';

vi.mock('../../kernel/controls/ask-choice.tsx');
vi.mock('./dialogs/pick-path.tsx');
vi.mock('./export/export-in-worker.ts');
beforeEach(() => void vi.resetAllMocks());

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
