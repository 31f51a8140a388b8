import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openInput } from '../disk/open-input.ts';
import { runHost, savedRoom } from '../testing/hosts.ts';
import { picture } from '../testing/maps.ts';
import { editFile } from '../testing/scratch.ts';

/** A project that was opened from its folder, which has then been moved. */
async function movedRoom() {
  const { root, folder, host } = await savedRoom();
  const { project, files } = await host.open(folder);
  const edited = { ...project, name: 'Edited' };
  await files.keepRecovery(edited);
  fs.renameSync(folder, `${root}/moved`);
  return { root, folder, moved: `${root}/moved`, files, edited };
}

const imagesIn = (folder) => [...openInput(folder).images.values()];

test('nothing makes the old folder again', async () => {
  const { folder, files, edited } = await movedRoom();
  await expect(files.save(edited, { overwrite: true })).rejects.toMatchObject({ code: 'folder-gone' });
  await expect(files.writeExport('a.pack', [{ path: 'a.pack', bytes: picture(1) }])).rejects.toThrow('moved');
  await files.keepRecovery({ ...edited, name: 'Later' });
  await files.cache.write({}, []);
  expect(fs.existsSync(folder)).toBe(false);
});

test.each(['elsewhere', 'level'])('Save As to %s takes the images along', async (name) => {
  const { root, files, edited } = await movedRoom();
  await files.save(edited, { folder: `${root}/${name}` });
  expect(imagesIn(`${root}/${name}`)).toEqual([picture(1)]);
});

test('work that is backed up once the folder is gone comes back with its images', async () => {
  const { root, moved, files, edited } = await movedRoom();
  fs.rmSync(moved, { recursive: true });
  await files.keepRecovery(edited);
  const { host } = runHost(root);
  const restored = await host.restore((await host.overview()).recoveries[0].id);
  await restored.files.save(restored.project, { folder: `${root}/rescued` });
  expect(imagesIn(`${root}/rescued`)).toEqual([picture(1)]);
  expect((await host.overview()).recoveries).toEqual([]);
});

test('a located folder is saved in place, but for changes that were made there', async () => {
  const { root, moved, files, edited } = await movedRoom();
  await expect(files.relocate(root)).rejects.toThrow('does not hold this project');
  await files.relocate(moved);
  editFile(`${moved}/project.polku`, '"name": "room"', '"name": "Pulled"');
  await expect(files.save(edited)).rejects.toMatchObject({ code: 'changed-on-disk' });
  await files.save(edited, { overwrite: true });
  expect(await runHost(root).host.open(moved)).toMatchObject({ project: edited, recoveries: [], warnings: [] });
});
