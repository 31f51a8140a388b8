import type { FileSource } from '../files.ts';
import { PROJECT_FILE } from '../native/layout.ts';
import { extensionOf, joinPath } from '../paths.ts';

/** A deeper folder is more likely a circle of links than a game's. */
const MAX_DEPTH = 8;

const isSkipped = (name: string) => name.startsWith('.') || ['node_modules', 'backups'].includes(name);

/** The files with one of these extensions in a folder and its subfolders, sorted. Polku's own projects are left out. */
export function filesIn(files: FileSource, folder: string, extensions: readonly string[], depth = 0): string[] {
  const names = files.list(folder).filter((name) => !isSkipped(name));
  if (names.includes(PROJECT_FILE) || depth > MAX_DEPTH) return [];
  const paths = names.sort().map((name) => joinPath(folder, name));
  const own = paths.filter((path) => extensions.includes(extensionOf(path)) && !isFolder(files, path));
  return [...own, ...paths.flatMap((path) => (own.includes(path) ? [] : filesIn(files, path, extensions, depth + 1)))];
}

export function isFolder(files: FileSource, path: string): boolean {
  return files.list(path).length > 0;
}
