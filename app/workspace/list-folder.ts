import fs from 'node:fs';
import { MAP_EXTENSIONS } from '../../core/formats/import.ts';
import { extensionOf, folderOf, joinPath } from '../../core/formats/paths.ts';
import type { FolderEntry, FolderListing } from '../../core/protocol/calls.ts';
import { absolutePath, ifPossible, onDisk, statOf } from '../disk/disk.ts';
import { isProjectFolder } from '../disk/project-folder.ts';

export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.bmp', '.webp'];

const isFolder = (path: string) => ifPossible(() => statOf(path))?.isDirectory() ?? false;

function kindOf(path: string): FolderEntry['kind'] {
  if (isFolder(path)) return isProjectFolder(path) ? 'project' : 'folder';
  if (MAP_EXTENSIONS.includes(extensionOf(path))) return 'map';
  return IMAGE_EXTENSIONS.includes(extensionOf(path)) ? 'image' : 'file';
}

function places(): FolderListing['places'] {
  const drives = process.platform === 'win32' ? [...'CDEFGHIJKLMNOPQRSTUVWXYZ'] : [];
  const candidates = [
    { name: 'Home', path: absolutePath('~') },
    ...['Desktop', 'Documents', 'Downloads'].map((name) => ({ name, path: absolutePath(`~/${name}`) })),
    { name: 'Working folder', path: absolutePath('.') },
    ...drives.map((letter) => ({ name: `${letter}:`, path: `${letter}:/` })),
  ];
  return candidates.filter(
    ({ path }, index) => isFolder(path) && candidates.findIndex((each) => each.path === path) === index,
  );
}

/** For the browser's Open, Import and Save As dialogs. It gives names alone, never contents. */
export function listFolder(given: string): FolderListing {
  const path = absolutePath(given);
  const names = onDisk(path, () => fs.readdirSync(path)).filter((name) => !name.startsWith('.'));
  const rank = ({ kind }: FolderEntry) => (kind === 'folder' || kind === 'project' ? 0 : 1);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const entries = names
    .map((name) => ({ name, path: joinPath(path, name), kind: kindOf(joinPath(path, name)) }))
    .sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name));
  const parent = folderOf(path) === path ? null : folderOf(path);
  return { path, parent, separator: '/', isProject: isProjectFolder(path), entries, places: places() };
}
