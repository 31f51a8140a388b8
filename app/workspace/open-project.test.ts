import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runHost, savedRoom } from '../testing/hosts.ts';
import { boxObject, picture, roomFiles, tiledMap } from '../testing/maps.ts';
import { editFile, scratch, writeFiles } from '../testing/scratch.ts';

async function watchedRoom() {
  const room = await savedRoom();
  const open = room.workspace.project(room.files.handle);
  // A change is told at the second poll that sees it.
  return { ...room, events: () => [...open.poll(), ...open.poll(), ...open.poll()] };
}

test("the editor's own saves, and a file written again as it was, cause no event", async () => {
  const { folder, project, files, events } = await watchedRoom();
  await files.save({ ...project, name: 'Edited' });
  await files.keepRecovery(project);
  expect(events()).toEqual([]);
  editFile(`${folder}/project.polku`, 'Edited', 'Edited');
  expect(events()).toEqual([]);
});

test('a changed project is told once, and after an accepted reload it saves without a question', async () => {
  const { folder, files, events } = await watchedRoom();
  editFile(`${folder}/project.polku`, '"name": "room"', '"name": "Pulled"');
  expect(events()).toEqual([{ kind: 'project-changed' }]);
  const { project } = await files.reload();
  expect(project.name).toBe('Pulled');
  await expect(files.save({ ...project, name: 'Edited' })).rejects.toMatchObject({ code: 'changed-on-disk' });
  await files.acceptReload(project);
  await files.save({ ...project, name: 'Edited' });
  expect(events()).toEqual([]);
});

test('a merge conflict is named, and its resolving is told too', async () => {
  const { folder, files, events } = await watchedRoom();
  editFile(`${folder}/project.polku`, '  "name": "room"', '<<<<<<< HEAD\n  "name": "Merged"');
  expect(events()).toEqual([{ kind: 'project-changed' }]);
  await expect(files.reload()).rejects.toThrow('A merge conflict');
  editFile(`${folder}/project.polku`, '<<<<<<< HEAD\n', '');
  expect(events()).toEqual([{ kind: 'project-changed' }]);
  expect((await files.reload()).project.name).toBe('Merged');
});

test('mending a scene that came damaged with a pull is told', async () => {
  const { folder, files, events } = await watchedRoom();
  const scene = fs.readFileSync(`${folder}/scenes/room.json`, 'utf8');
  editFile(`${folder}/project.polku`, 'scenes/room.json', 'scenes/hall.json');
  writeFiles(folder, { 'scenes/hall.json': '{' });
  expect(events()).toEqual([{ kind: 'project-changed' }]);
  await expect(files.reload()).rejects.toThrow('hall.json');
  writeFiles(folder, { 'scenes/hall.json': scene });
  expect(events()).toEqual([{ kind: 'project-changed' }]);
});

test('an image that goes and comes back is told each time', async () => {
  const { folder, files, imagePath, events } = await watchedRoom();
  fs.rmSync(`${folder}/${imagePath}`);
  expect(events()).toEqual([{ kind: 'image-changed', path: imagePath }]);
  expect(await files.readImage(imagePath)).toBeNull();
  writeFiles(folder, { [imagePath]: picture(5) });
  expect(events()).toEqual([{ kind: 'image-changed', path: imagePath }]);
  expect(await files.readImage(imagePath)).toEqual(picture(5));
});

test('events reach the page', async () => {
  const { folder, files } = await savedRoom();
  const listener = vi.fn();
  files.watch(listener);
  onTestFinished(() => files.close());
  editFile(`${folder}/project.polku`, '"name": "room"', '"name": "Pulled"');
  await vi.waitFor(() => expect(listener).toHaveBeenCalledWith({ kind: 'project-changed' }), { timeout: 60_000 });
});

test('cancelling the stream ends the watch', async () => {
  const { handler, files } = await savedRoom();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { body } = await handler(new Request(`http://editor.test/api/events/${files.handle}`));
  expect(vi.getTimerCount()).toBe(1);
  await body.cancel();
  expect(vi.getTimerCount()).toBe(0);
});

test('a changed map, or a new one in a followed folder, is told, and an update shares what it leaves alone', async () => {
  const root = scratch(roomFiles());
  const { host, workspace } = runHost(root);
  const { project, files } = await host.open(root);
  const events = () => [0, 1].flatMap(() => workspace.project(files.handle).poll());
  events();
  writeFiles(root, { 'hall.tmj': tiledMap({ Walls: [boxObject(1, 0, 0, 9, 9)] }) });
  expect(events()).toEqual([{ kind: 'source-changed' }]);
  const updated = (await files.update(project)).project;
  expect([updated.scenes[0] === project.scenes[0], updated.scenes[1].name]).toEqual([true, 'hall']);
  expect((await files.update(updated)).project).toBe(updated);
  editFile(`${root}/hall.tmj`, 'Walls', 'Rocks');
  expect(events()).toEqual([{ kind: 'source-changed' }]);
});
