import { expect, test, vi } from 'vitest';
import { Connection } from '../../renderer/kernel/host/connection.ts';
import { Host } from '../../renderer/kernel/host/host.ts';
import { openInput } from '../disk/open-input.ts';
import { runHost } from '../testing/hosts.ts';
import { picture, roomFiles } from '../testing/maps.ts';
import { editFile, scratch } from '../testing/scratch.ts';

/** A page with the room imported, whose host can be replaced by a new run that knows nothing of it. */
async function importedRoom() {
  const root = scratch(roomFiles());
  let { handler } = runHost(root);
  const host = new Host(
    new Connection('http://editor.test/', async (url, options) => handler(new Request(url, options))),
  );
  const { project, files } = await host.open(`${root}/room.tmj`);
  await files.rememberHostState();
  const restart = () => {
    ({ handler } = runHost(root));
  };
  return { root, folder: `${root}/level`, host, project, files, restart };
}

test('untitled work is saved after a restart, with the images that only the old host held', async () => {
  const { folder, project, files, restart } = await importedRoom();
  const { path } = await files.addImage({ name: 'new.png', bytes: picture(9) });
  const [tileset] = project.tilesets;
  const tilesets = [tileset, { ...tileset, id: 2, image: { ...tileset.image, path } }];
  restart();
  await files.save({ ...project, tilesets }, { folder });
  expect([...openInput(folder).images.values()]).toEqual([picture(1), picture(9)]);
});

test('a saved project is backed up and saved after a restart, and leaves no old backup', async () => {
  const { root, folder, host, project, files, restart } = await importedRoom();
  await files.save(project, { folder });
  await files.keepRecovery({ ...project, name: 'Before' });
  restart();
  const edited = { ...project, name: 'After' };
  const [, image] = await Promise.all([files.keepRecovery(edited), files.readImage(project.tilesets[0].image.path)]);
  expect(image).toEqual(picture(1));
  expect((await runHost(root).host.open(folder)).recoveries).toMatchObject([{ projectName: 'After' }]);
  restart();
  await files.save(edited);
  expect((await host.start()).opened).toMatchObject({ project: edited, recoveries: [] });
});

test('what was pulled while the host was down is not replaced in silence', async () => {
  const { folder, project, files, restart } = await importedRoom();
  await files.save(project, { folder });
  editFile(`${folder}/project.polku`, '"name": "room"', '"name": "Pulled"');
  restart();
  await expect(files.save(project)).rejects.toMatchObject({ code: 'changed-on-disk' });
});

test('a page that watches the disk joins the new host by itself', async () => {
  const { files, restart } = await importedRoom();
  const listener = vi.fn();
  restart();
  files.watch(listener);
  await vi.waitFor(() => expect(listener).toHaveBeenCalledWith({ kind: 'reopened' }), { timeout: 60_000 });
  await files.close();
});
