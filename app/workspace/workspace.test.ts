import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PROJECT_FILE } from '../../core/formats/native/layout.ts';
import { encodeText } from '../../core/formats/text.ts';
import { thisInstallation } from '../disk/installation.ts';
import { openInput } from '../disk/open-input.ts';
import { runHost, savedRoom } from '../testing/hosts.ts';
import { boxObject, picture, roomFiles, tiledMap } from '../testing/maps.ts';
import { contentsOf, editFile, scratch, writeFiles } from '../testing/scratch.ts';

describe('opening and saving', () => {
  test('a map opens untitled; its first save copies the images in and leaves the source as it was', async () => {
    const source = scratch(roomFiles());
    const [before, root] = [contentsOf(source), scratch()];
    const { opened } = await runHost(root, `${source}/room.tmj`).host.start();
    expect(opened.files.untitled).toBe(true);
    await expect(opened.files.save(opened.project)).rejects.toThrow('Choose a folder');
    await expect(opened.files.save(opened.project, { folder: source })).rejects.toThrow('holds other files');

    await opened.files.save(opened.project, { folder: `${root}/level` });
    expect(opened.files.origin).toEqual({ kind: 'folder', path: `${root}/level` });
    expect(contentsOf(source)).toEqual(before);
    fs.rmSync(`${source}/sheet.png`);
    const again = openInput(`${root}/level`);
    expect(again.project).toEqual(opened.project);
    expect([...again.images.values()]).toEqual([picture(1)]);
  });

  test('what was read ahead of the first page gives way to a file that has changed since', async () => {
    const { root, folder, project } = await savedRoom();
    const [steady, changing] = [runHost(root, folder), runHost(root, folder)];
    steady.workspace.prepare();
    changing.workspace.prepare();
    expect((await steady.host.start()).opened.project.scenes).toEqual(project.scenes);
    const file = `${folder}/${PROJECT_FILE}`;
    fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), name: 'Pulled' }));
    expect((await changing.host.start()).opened.project.name).toBe('Pulled');
    expect((await steady.host.start()).opened.project.name).toBe('Pulled');
  });

  test('a sample opens untitled, by its name or by its path, and is saved elsewhere whole', async () => {
    const [root, sample] = [scratch(), `${thisInstallation().samples}/keep`];
    const { host } = runHost(root);
    expect((await host.overview()).samples).toContain('keep');
    expect((await host.open(sample)).files.origin).toEqual({ kind: 'sample', name: 'keep' });
    const { project, files } = await host.openSample('keep');
    await files.save(project, { folder: `${root}/mine` });
    expect(contentsOf(`${root}/mine`)).toEqual({ ...contentsOf(sample), '.polku/.gitignore': '*\n' });
    await expect(host.openSample('../icons')).rejects.toThrow('Unknown sample');
  });

  test('a reloaded page comes back to the project that was saved', async () => {
    const { host, folder } = await savedRoom();
    expect((await host.start()).opened.files.origin).toEqual({ kind: 'folder', path: folder });
  });

  test('a file that cannot be opened at the start is named, and the editor still starts', async () => {
    const root = scratch({ 'bad.tmj': '{"tilewidth": 16,\n  oops' });
    const start = await runHost(root, `${root}/bad.tmj`).host.start();
    expect(start.opened).toBeNull();
    expect(start.error).toMatch('bad.tmj: line 2, column 3');
  });

  test('Save As leaves the first folder alone, and never replaces a project', async () => {
    const { root, folder, project, files } = await savedRoom();
    const before = contentsOf(folder);
    await files.save({ ...project, name: 'Copy' }, { folder: `${root}/copy` });
    await expect(files.save(project, { folder })).rejects.toThrow('already holds a project');
    expect(contentsOf(folder)).toEqual(before);
    expect(openInput(`${root}/copy`)).toMatchObject({ project: { name: 'Copy' }, warnings: [] });
  });

  test("a save over someone else's change must be confirmed", async () => {
    const { folder, project, files } = await savedRoom();
    editFile(`${folder}/project.polku`, '"name": "room"', '"name": "Theirs"');
    await expect(files.save(project)).rejects.toMatchObject({ code: 'changed-on-disk' });
    expect(openInput(folder).project.name).toBe('Theirs');
    await files.save(project, { overwrite: true });
    expect(openInput(folder).project.name).toBe('room');
  });

  test('a project that would not open again is not saved', async () => {
    const { folder, project, files } = await savedRoom();
    await expect(files.save({ ...project, areaTypes: [] })).rejects.toMatchObject({ code: 'input' });
    expect(openInput(folder).project).toEqual(project);
  });

  test('a second import takes the changed map, with the remembered choices', async () => {
    const root = scratch(roomFiles({ Rocks: [boxObject(1, 0, 0, 9, 9)] }));
    const rules = [{ layer: 'Rocks', is: 'solid' }];
    const { project, files } = await runHost(root).host.open(`${root}/room.tmj`, rules);
    writeFiles(root, { 'room.tmj': tiledMap({ Rocks: [boxObject(1, 50, 0, 9, 9)] }) });
    const again = (await files.update({ ...project, name: 'Mine' })).project;
    expect(again.name).toBe('Mine');
    expect(again.scenes[0].layers[0].objects).toMatchObject([{ x: 50, role: { kind: 'collider' } }]);
  });

  test('a closed project takes no more calls', async () => {
    const { project, files } = await savedRoom();
    await files.close();
    await expect(files.save(project)).rejects.toThrow('no longer open');
  });
});

test("an export goes beside the project by a relative path, and never over the project's source", async () => {
  const { root, files } = await savedRoom();
  const write = (target, path) => files.writeExport(target, [{ path, bytes: encodeText('new') }]);
  expect(await write('../game/a.pack', 'a.pack')).toEqual({
    written: [`${root}/game/a.pack`],
    relativeTarget: '../game/a.pack',
  });
  await expect(write(`${root}/room.tmj`, 'room.tmj')).rejects.toThrow('would overwrite');
  await expect(write('a.pack', 'project.polku')).rejects.toThrow('would overwrite');
  await expect(write('a.exe', 'a.exe')).rejects.toThrow('The extension picks the format');
});

test('preferences and recent projects outlive a run, and damage to them stops nothing', async () => {
  const { root, folder, host } = await savedRoom();
  await host.setPreferences({ theme: 'light', zoom: 2 });
  await host.setPreferences({ zoom: 3 });
  await host.forgetRecent(`${root}/room.tmj`);
  expect(await runHost(root).host.start()).toMatchObject({
    preferences: { theme: 'light', zoom: 3 },
    recent: [{ name: 'room', path: folder }],
  });
  writeFiles(root, { 'home/preferences.json': '{', 'home/recent.json': '7' });
  const { preferences, recent } = await runHost(root).host.start();
  expect([preferences, recent]).toEqual([{}, []]);
});

test('a folder is listed with folders first, in natural order, without hidden files', async () => {
  const { root, host } = await savedRoom();
  writeFiles(root, { '.hidden': '', 'a10.txt': '', 'a9.txt': '' });
  expect((await host.listFolder(root)).entries.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'home folder',
    'level project',
    'a9.txt file',
    'a10.txt file',
    'room.tmj map',
    'sheet.png image',
  ]);
  await expect(host.listFolder(`${root}/gone`)).rejects.toThrow('gone: There is no such file or folder.');
});

test('a damaged or ill-formed request gets a message', async () => {
  const { handler, connection } = runHost(scratch());
  const damaged = await handler(new Request('http://editor.test/api/open', { method: 'POST', body: 'nonsense' }));
  expect([damaged.status, (await damaged.json()).message]).toEqual([422, 'The data is cut short or damaged.']);
  await expect(connection.call('forgetRecent', { path: 7 })).rejects.toThrow('path: expected text, but found 7.');
  await expect(connection.call('unknown', {})).rejects.toMatchObject({ code: 'refused' });
});
