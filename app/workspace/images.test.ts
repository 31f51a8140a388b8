import fs from 'node:fs';
import { expect, test } from 'vitest';
import { withImagePaths } from '../../core/scene/images.ts';
import { openInput } from '../disk/open-input.ts';
import { runHost, savedRoom } from '../testing/hosts.ts';
import { picture } from '../testing/maps.ts';
import { editFile, writeFiles } from '../testing/scratch.ts';

const imagesIn = (folder) => Object.fromEntries(openInput(folder).images);

test('the page can read only the images that the project refers to', async () => {
  const { root, project, files, imagePath } = await savedRoom();
  writeFiles(root, { 'private.png': picture(9), 'level/images/unused.png': picture(9) });
  expect(await files.readImage(imagePath)).toEqual(picture(1));
  await files.keepRecovery(withImagePaths(project, () => '../private.png'));
  for (const path of ['../private.png', `${root}/private.png`, 'images/unused.png', 'project.polku']) {
    expect(await files.readImage(path)).toBeNull();
  }
});

test('a file that is no picture is not given out, even if the project names it as one', async () => {
  const { root, folder, imagePath } = await savedRoom();
  writeFiles(root, { 'notes.txt': 'private' });
  editFile(`${folder}/project.polku`, imagePath, '../notes.txt');
  const { files, warnings } = await runHost(root).host.open(folder);
  expect(warnings).toEqual(['The image "../notes.txt" is damaged or is not a picture.']);
  expect(await files.readImage('../notes.txt')).toBeNull();
  await expect(files.addImage({ file: `${root}/notes.txt` })).rejects.toThrow('notes.txt: This is not a PNG');
});

test('a dropped image gets a free name inside the project, and is written by the next save', async () => {
  const { folder, project, files, imagePath } = await savedRoom();
  const { path } = await files.addImage({ name: '../../SHEET.png', bytes: picture(2) });
  expect(path).toBe('images/SHEET-2.png');
  await files.save(withImagePaths(project, () => path));
  expect(imagesIn(folder)).toEqual({ [path]: picture(2) });
  expect(await files.readImage(imagePath)).toEqual(picture(1));
});

test('a picked image is used where it lies, and Save As keeps the link true', async () => {
  const { root, project, files } = await savedRoom();
  writeFiles(root, { 'art/tree.png': picture(3) });
  const { path } = await files.addImage({ file: `${root}/art/tree.png` });
  expect(path).toBe('../art/tree.png');
  await files.save(
    withImagePaths(project, () => path),
    { folder: `${root}/deep/copy` },
  );
  expect(imagesIn(`${root}/deep/copy`)).toEqual({ '../../art/tree.png': picture(3) });
});

test('a missing image is named, and a save keeps the reference to it', async () => {
  const { root, folder, imagePath } = await savedRoom();
  fs.rmSync(`${folder}/${imagePath}`);
  const { project, files, warnings } = await runHost(root).host.open(folder);
  expect(warnings).toEqual([`The image "${imagePath}" is missing.`]);
  await files.save({ ...project, name: 'Edited' });
  writeFiles(folder, { [imagePath]: picture(4) });
  expect(imagesIn(folder)).toEqual({ [imagePath]: picture(4) });
});
