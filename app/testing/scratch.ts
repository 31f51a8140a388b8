import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { realPath } from '../disk/disk.ts';

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, content);
  }
}

export const makeTemporaryFolder = () => realPath(fs.mkdtempSync(path.join(os.tmpdir(), 'polku-test-')));
export const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** A new folder with `files` in it, which is removed when the test ends. */
export function scratch(files = {}) {
  const folder = makeTemporaryFolder();
  onTestFinished(() => removeFolder(folder));
  writeFiles(folder, files);
  return folder;
}

/** Every file below `folder`, hidden ones too, with its contents. */
export function contentsOf(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => fs.statSync(`${folder}/${name}`).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(`${folder}/${name}`, 'latin1')]));
}

export function editFile(file, from, to) {
  const text = fs.readFileSync(file, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
  fs.writeFileSync(file, text.replace(from, to));
}
