import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { decodeMessage, encodeMessage } from '../../core/protocol/message.ts';
import { NO_NPC_RULES } from '../../core/scene/npcs/behaviours.ts';
import { openInput } from '../disk/open-input.ts';
import { runHost, savedRoom } from '../testing/hosts.ts';
import { picture, roomFiles } from '../testing/maps.ts';
import { editFile, scratch } from '../testing/scratch.ts';

/** Leaves an unsaved edit behind, as a crash would. */
async function crashedRoom() {
  const room = await savedRoom();
  const edited = { ...room.project, name: 'Edited' };
  await room.files.keepRecovery(edited);
  return { ...room, edited };
}

async function reopen(root, folder) {
  const { host } = runHost(root, folder);
  return { host, ...(await host.start()).opened };
}

test('unsaved work is offered after each crash until it is saved', async () => {
  const { root, folder, edited } = await crashedRoom();
  const second = await reopen(root, folder);
  expect(second).toMatchObject({ project: { name: 'room' }, recoveries: [{ projectName: 'Edited' }] });
  await second.host.restore(second.recoveries[0].id);

  const third = await reopen(root, folder);
  const { project, files } = await third.host.restore(third.recoveries[0].id);
  expect(project).toEqual(edited);
  await files.save(project);
  expect(await reopen(root, folder)).toMatchObject({ project: edited, recoveries: [] });
});

test('work that the first release left unsaved is restored, and can be saved', async () => {
  const { root, folder, edited } = await crashedRoom();
  const state = { name: 'Idle', animation: '', enter: [], update: [], exit: [], x: 0, y: 0 };
  const transitions = [{ from: '', to: 'Idle', conditions: [], actions: [] }];
  const npcs = { ...NO_NPC_RULES, behaviours: [{ name: 'guard', states: [state], transitions, values: [] }] };
  const backups = `${folder}/.polku/recovery`;
  const file = `${backups}/${fs.readdirSync(backups).find((name) => name.endsWith('.work'))}`;
  const { work, stamp } = decodeMessage(fs.readFileSync(file));
  const { linkArea: _, ...old } = work.project;
  fs.writeFileSync(file, encodeMessage({ work: { ...work, project: { ...old, npcs } }, stamp }));

  const { host, recoveries } = await reopen(root, folder);
  const { project, files } = await host.restore(recoveries[0].id);
  await files.save(project);
  const behaviours = [{ id: 1, states: [{ id: 1 }], transitions: [{ to: 1 }] }];
  expect((await reopen(root, folder)).project).toMatchObject({ ...edited, npcs: { behaviours } });
});

test('a backup asked for while a save runs leaves nothing to restore', async () => {
  const { root, folder, files, edited } = await crashedRoom();
  await Promise.all([files.save(edited), files.keepRecovery(edited)]);
  expect(await reopen(root, folder)).toMatchObject({ project: edited, recoveries: [] });
});

test('each backup builds on the last, even when two pages take turns on one project', async () => {
  const { root, folder, host, files, edited } = await crashedRoom();
  const other = (await host.start()).opened.files;
  const [scene] = edited.scenes;
  const painted = { ...edited, scenes: [{ ...scene, paintedAreas: { '0,0': new Uint32Array(1024).fill(5) } }] };
  await other.keepRecovery({ ...edited, name: 'Other' });
  await files.keepRecovery({ ...edited, exportOnSave: 'room.pack' });
  await files.keepRecovery(painted);
  const next = await reopen(root, folder);
  expect((await next.host.restore(next.recoveries[0].id)).project).toEqual(painted);
});

const paintedWith = (project, chunks) => ({
  ...project,
  scenes: [{ ...project.scenes[0], paintedAreas: { ...project.scenes[0].paintedAreas, ...chunks } }],
});
const filledChunk = (area) => new Uint32Array(1024).fill(area);
const restored = async (root, folder) => {
  const { host, recoveries } = await reopen(root, folder);
  return host.restore(recoveries[0].id);
};

test('a later backup writes what has changed, and not the map again', async () => {
  const { root, folder, files, project } = await savedRoom();
  const chunks = Array.from({ length: 50 }, (_, column) => [`${column},0`, filledChunk(5)]);
  const large = paintedWith(project, Object.fromEntries(chunks));
  await files.keepRecovery(large);
  const stamps = () =>
    fs.readdirSync(`${folder}/.polku/recovery`).map((name) => {
      const { ino, size } = fs.statSync(`${folder}/.polku/recovery/${name}`);
      return { key: `${name} ${ino}`, size };
    });
  const before = new Set(stamps().map(({ key }) => key));
  const stroked = paintedWith(large, { '3,0': filledChunk(6) });
  await files.keepRecovery(stroked);
  const written = stamps().reduce((sum, { key, size }) => (before.has(key) ? sum : sum + size), 0);
  expect(written).toBeGreaterThan(4096);
  expect(written).toBeLessThan(2 * 4096);
  expect((await restored(root, folder)).project).toEqual(stroked);
});

test('restored work that is edited further comes back without the changes of the run before', async () => {
  const { root, folder, files, edited } = await crashedRoom();
  await files.keepRecovery({ ...edited, exportOnSave: 'first.pack' });
  const second = await restored(root, folder);
  const further = { ...second.project, exportOnSave: 'second.pack' };
  await second.files.keepRecovery(further);
  expect((await restored(root, folder)).project).toEqual(further);
});

test('a backup that has been deleted is written whole again', async () => {
  const { root, folder, files, edited } = await crashedRoom();
  fs.rmSync(`${folder}/.polku`, { recursive: true });
  const painted = paintedWith(edited, { '0,0': filledChunk(5) });
  await files.keepRecovery(painted);
  expect((await restored(root, folder)).project).toEqual(painted);
});

test('an offer that has not been answered survives new edits and saves', async () => {
  const { root, folder } = await crashedRoom();
  const { project, files } = await reopen(root, folder);
  await files.keepRecovery({ ...project, name: 'Other' });
  await files.save(project);
  const { host, recoveries } = await reopen(root, folder);
  expect(recoveries).toMatchObject([{ projectName: 'Edited' }]);
  await host.discardRecovery(recoveries[0].id);
  expect((await reopen(root, folder)).recoveries).toEqual([]);
});

test('untitled work comes back with its images, though its source is gone', async () => {
  const [root, source] = [scratch(), scratch(roomFiles())];
  const first = await runHost(root).host.open(`${source}/room.tmj`);
  await first.files.keepRecovery(first.project);
  fs.rmSync(source, { recursive: true });

  const { host } = runHost(root);
  const { project, files } = await host.restore((await host.start()).recoveries[0].id);
  await files.save(project, { folder: `${root}/level` });
  expect([...openInput(`${root}/level`).images.values()]).toEqual([picture(1)]);
  expect((await host.overview()).recoveries).toEqual([]);
});

test('unsaved work follows a project that is moved', async () => {
  const { root, folder, imagePath } = await crashedRoom();
  fs.renameSync(folder, `${root}/moved`);
  const { host, recoveries } = await reopen(root, `${root}/moved`);
  const { project, files } = await host.restore(recoveries[0].id);
  expect(await files.readImage(imagePath)).toEqual(picture(1));
  await files.save(project);
  expect([openInput(`${root}/moved`).project.name, fs.existsSync(folder)]).toEqual(['Edited', false]);
});

test('restored work does not silently replace what was pulled after the crash', async () => {
  const { root, folder } = await crashedRoom();
  editFile(`${folder}/project.polku`, '"name": "room"', '"name": "Pulled"');
  const { host, recoveries } = await reopen(root, folder);
  const { project, files } = await host.restore(recoveries[0].id);
  await expect(files.save(project)).rejects.toMatchObject({ code: 'changed-on-disk' });
});

test('a save that fails keeps the unsaved work, and one that follows a late write clears it', async () => {
  const { root, folder, files, edited } = await crashedRoom();
  await expect(files.save({ ...edited, areaTypes: [] })).rejects.toThrow();
  expect((await reopen(root, folder)).recoveries).toHaveLength(1);
  await Promise.all([files.keepRecovery(edited), files.keepRecovery(edited), files.save(edited)]);
  expect((await reopen(root, folder)).recoveries).toEqual([]);
});

test('damaged recovery data is named, and only offered work can be restored', async () => {
  const { root, folder } = await crashedRoom();
  const { host, recoveries } = await reopen(root, folder);
  fs.truncateSync(`${folder}/.polku/recovery/${recoveries[0].id}.work`, 40);
  await expect(host.restore(recoveries[0].id)).rejects.toThrow('.work: The data is cut short or damaged.');
  await expect(host.restore('../../project')).rejects.toThrow('no longer there');
});

/** Opens the stream that tells the host that a page is still there. Returns a function that closes it. */
async function attend({ handler }, files) {
  const { body } = await handler(new Request(`http://editor.test/api/events/${files.handle}`));
  onTestFinished(() => body.cancel());
  return () => body.cancel();
}

test('the work of a page that is still open is offered to no other tab or editor, until that page goes', async () => {
  const room = await crashedRoom();
  const closePage = await attend(room, room.files);
  for (const { host } of [room, runHost(room.root, room.folder)]) {
    const { opened, recoveries } = await host.start();
    expect([opened.recoveries, recoveries, opened.isEditedElsewhere]).toEqual([[], [], true]);
  }
  await closePage();
  expect((await room.host.start()).opened).toMatchObject({ recoveries: [{}], isEditedElsewhere: false });
});

test('an offer that another tab has taken up can be neither discarded nor restored', async () => {
  const { root, folder } = await crashedRoom();
  const [slow, quick] = [await reopen(root, folder), runHost(root, folder)];
  const [{ id }] = (await quick.host.start()).opened.recoveries;
  const closePage = await attend(quick, (await quick.host.restore(id)).files);
  await expect(slow.host.discardRecovery(id)).rejects.toThrow('open in another tab');
  await expect(slow.host.restore(id)).rejects.toThrow('open in another tab');
  await closePage();
  expect((await restored(root, folder)).project.name).toBe('Edited');
});

test("the start screen offers a saved project's unsaved work", async () => {
  const { root, folder, edited } = await crashedRoom();
  const { host } = runHost(root);
  const { recoveries } = await host.overview();
  expect(recoveries).toMatchObject([{ projectName: 'Edited', origin: { kind: 'folder', path: folder } }]);
  const { project, files } = await host.restore(recoveries[0].id);
  await files.save(project);
  expect([openInput(folder).project, (await host.overview()).recoveries]).toEqual([edited, []]);
});
