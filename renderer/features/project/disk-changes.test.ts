import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { picture } from '../../../app/testing/maps.ts';
import { newScene, newTileset } from '../../../core/scene/defaults.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { undoOrRedo } from '../../kernel/document/undo-redo.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { askConflicts } from './dialogs/ask-conflicts.tsx';
import { mergeFromDisk, takeBackDiskChanges } from './disk-changes.ts';
import { restore } from './open.ts';
import { save } from './save.ts';
import { during, editing } from './testing/editing.ts';

vi.mock('../../kernel/controls/ask-choice.tsx');
vi.mock('./dialogs/ask-conflicts.tsx');
beforeEach(() => void vi.resetAllMocks());

const named = (name) => (project) => ({ ...project, name });
const withScene = (id, name) => (project) => ({ ...project, scenes: [...project.scenes, newScene(id, name, 4, 4)] });
const inRoom = (fields) => (project) => ({
  ...project,
  scenes: project.scenes.with(0, { ...project.scenes[0], ...fields }),
});
const sceneNames = ({ scenes }) => scenes.map(({ name }) => name);

async function team() {
  const session = await editing();
  const { editor, folder } = session;
  /** Another editor saves a change to the same folder. */
  const teammate = async (change) => {
    const { project, files } = await editor.host.open(folder);
    await files.save(await change(project, files));
  };
  return {
    ...session,
    teammate,
    edit: (change) => editor.document.edit('Edit', change),
    pull: (change) => teammate(change).then(() => mergeFromDisk(editor)),
    onDisk: async () => (await editor.host.open(folder)).project,
    isSaved: () => !isDirty(editor.document.getState()),
  };
}

test('a pull into a saved project leaves it saved, and shares the scenes that it did not change', async () => {
  const { editor, pull, isSaved } = await team();
  const [room] = currentProject(editor).scenes;
  await pull(withScene(7, 'Cave'));
  expect([sceneNames(currentProject(editor)), isSaved()]).toEqual([['room', 'Cave'], true]);
  expect(currentProject(editor).scenes[0]).toBe(room);
});

test("Undo and Redo move through the user's own edits, and a save keeps the teammate's work", async () => {
  const { editor, edit, pull, onDisk, isSaved } = await team();
  edit(named('Mine'));
  await save(editor);
  await pull(withScene(7, 'Cave'));
  edit(withScene(8, 'Attic'));
  edit(inRoom({ defaultArea: 4 }));
  editor.document.undo();
  await pull(inRoom({ background: '#112233' }));
  expect([askConflicts.mock.calls, isSaved()]).toEqual([[], false]);

  for (let step = 0; step < 5; step++) editor.document.undo();
  expect([isSaved(), await save(editor)]).toEqual([false, true]);
  expect(await onDisk()).toMatchObject({ name: 'room', scenes: [{ background: '#112233' }, { name: 'Cave' }] });

  for (let step = 0; step < 5; step++) editor.document.redo();
  expect(currentProject(editor)).toMatchObject({
    name: 'Mine',
    scenes: [{ background: '#112233', defaultArea: 4 }, { name: 'Cave' }, { name: 'Attic' }],
  });
});

test('Undo keeps a scene that a teammate has since drawn in, and says so', async () => {
  const { editor, edit, pull } = await team();
  edit(withScene(7, 'Cave'));
  await save(editor);
  await pull((project) => ({ ...project, scenes: project.scenes.with(1, { ...project.scenes[1], defaultArea: 4 }) }));
  undoOrRedo(editor, 'undo');
  expect(sceneNames(currentProject(editor))).toEqual(['room', 'Cave']);
  expect(editor.notices.getState().log.at(-1)).toMatchObject({ title: 'Part of this step was not undone' });
});

test('each conflict goes to the side that the user chose', async () => {
  const { editor, edit, pull } = await team();
  edit((project) => inRoom({ defaultArea: 4 })(named('Mine')(project)));
  askConflicts.mockImplementation((_, conflicts) => conflicts.map(({ place }) => (place.scene ? 'theirs' : 'ours')));
  await pull((project) => inRoom({ defaultArea: 5 })(named('Theirs')(project)));
  expect(askConflicts).toHaveBeenCalledOnce();
  expect(currentProject(editor)).toMatchObject({ name: 'Mine', scenes: [{ defaultArea: 5 }] });
});

test('after "Not now", nothing counts as saved, and a save offers the merge again', async () => {
  const { editor, edit, pull, onDisk, isSaved } = await team();
  edit(named('Mine'));
  await pull((project) => withScene(7, 'Cave')(named('Theirs')(project)));
  editor.document.undo();
  expect([isSaved(), await save(editor), (await onDisk()).name]).toEqual([false, false, 'Theirs']);
  editor.document.redo();
  askChoice.mockResolvedValue('primary');
  askConflicts.mockResolvedValue(['ours']);
  expect(await save(editor)).toBe(true);
  expect(await onDisk()).toMatchObject({ name: 'Mine', scenes: [{}, { name: 'Cave' }] });
});

test('a save that is asked for while the disk is read does not overwrite what was read', async () => {
  const { editor, files, edit, pull, onDisk } = await team();
  edit(named('Mine'));
  during(files, 'reload', () => save(editor));
  await pull(withScene(7, 'Cave'));
  expect(sceneNames(await onDisk())).toEqual(['room', 'Cave']);
});

test('a change on disk that comes while an earlier one is read is loaded too', async () => {
  const { files, name, teammate, tell } = await team();
  during(files, 'reload', () => teammate(named('Second')).then(tell));
  await teammate(named('First'));
  tell();
  await vi.waitUntil(() => name() === 'Second', { timeout: 30_000 });
  expect(askConflicts).not.toHaveBeenCalled();
});

test('a stroke is finished before the merge, and stays one step', async () => {
  const { editor, files, name, edit, pull } = await team();
  editor.document.beginGesture('Stroke');
  edit(inRoom({ defaultArea: 4 }));
  during(files, 'reload', () => {
    setImmediate(() => {
      edit(inRoom({ defaultArea: 5 }));
      editor.document.commitGesture();
    });
  });
  await pull(named('Theirs'));
  expect([name(), currentProject(editor).scenes[0].defaultArea]).toEqual(['Theirs', 5]);
  editor.document.undo();
  expect([name(), currentProject(editor).scenes[0].defaultArea]).toEqual(['Theirs', 1]);
});

test('an unsaved image and a pulled image of the same name are both kept', async () => {
  const { editor, folder, files, edit, pull, onDisk } = await team();
  const withPicture = async (id, side) => {
    const { path } = await side.addImage({ name: 'rocks.png', bytes: picture(id) });
    const tileset = { ...newTileset(id, `Set ${id}`, 16), image: { path, width: 16, height: 16 } };
    return (project) => ({ ...project, tilesets: [...project.tilesets, tileset] });
  };
  edit(await withPicture(5, files));
  await pull(async (project, theirFiles) => (await withPicture(6, theirFiles))(project));
  await save(editor);
  const pictures = (await onDisk()).tilesets
    .slice(-2)
    .map(({ image }) => [...fs.readFileSync(`${folder}/${image.path}`)]);
  expect(pictures).toEqual([[...picture(5)], [...picture(6)]]);
});

test.each([
  ['after', false],
  ['before', true],
])('restored work merges with a pull that came %s the restore', async (_, isEarly) => {
  const { editor, folder, teammate, pull } = await team();
  const crashed = await editor.host.open(folder);
  await crashed.files.keepRecovery(withScene(8, 'Attic')(crashed.project));
  if (isEarly) await teammate(withScene(7, 'Cave'));
  askChoice.mockResolvedValue('primary');
  await restore(editor, (await editor.host.open(folder)).recoveries[0].id);
  await mergeFromDisk(editor);
  if (!isEarly) await pull(withScene(7, 'Cave'));
  expect(sceneNames(currentProject(editor))).toEqual(['room', 'Attic', 'Cave']);
  expect(askChoice).toHaveBeenCalledTimes(Number(isEarly));
});

test('changes from disk can be taken back on purpose, and later edits stay', async () => {
  const { editor, edit, pull } = await team();
  await pull(withScene(7, 'Cave'));
  edit(named('Mine'));
  askChoice.mockResolvedValue('danger');
  await takeBackDiskChanges(editor);
  expect(currentProject(editor)).toMatchObject({ name: 'Mine', scenes: [{ name: 'room' }] });
});
