// Paths as plain text, with forward slashes, the same on every system.
import type { FileSource } from './files.ts';

/** A network share, a root or a drive. */
const ROOT = /^(?:\/\/(?!\/)|\/|[a-z]:\/)/i;

export function isAbsolutePath(path: string): boolean {
  return ROOT.test(path.replaceAll('\\', '/'));
}

function splitPath(path: string): { root: string; names: string[] } {
  const slashed = path.replaceAll('\\', '/');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  const names: string[] = [];
  for (const name of slashed.slice(root.length).split('/')) {
    if (name === '' || name === '.') continue;
    if (name !== '..') names.push(name);
    else if (names.length && names.at(-1) !== '..') names.pop();
    else if (!root) names.push(name);
  }
  return { root, names };
}

/** Turns backslashes into slashes, and resolves "." and "..". The current folder is ''. */
export function normalizePath(path: string): string {
  const { root, names } = splitPath(path);
  return root + names.join('/');
}

/** Whether a relative path in normal form stays inside its folder, and out of hidden files such as .git. */
export function isInsidePath(path: string): boolean {
  return path.split('/').every((name) => /^[^.\\:\0][^\\:\0]*$/.test(name));
}

/** An absolute `path` stands as it is. */
export function joinPath(folder: string, path: string): string {
  return normalizePath(!folder || isAbsolutePath(path) ? path : `${folder.replace(/[\\/]$/, '')}/${path}`);
}

export function folderOf(path: string): string {
  const { root, names } = splitPath(path);
  return root + names.slice(0, -1).join('/');
}

export function fileNameOf(path: string): string {
  return splitPath(path).names.at(-1) ?? '';
}

/** In lower case and with its dot, or '' for none. */
export function extensionOf(path: string): string {
  return fileNameOf(path).slice(stemOf(path).length).toLowerCase();
}

/** The file's name without its extension. */
export function stemOf(path: string): string {
  const name = fileNameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(0, dot) : name;
}

/** The way from `folder` to `path`, or `path` itself when they have different roots. */
export function relativePath(folder: string, path: string): string {
  const [from, to] = [splitPath(folder), splitPath(path)];
  if (from.root.toLowerCase() !== to.root.toLowerCase()) return normalizePath(path);
  let shared = 0;
  while (shared < from.names.length && from.names[shared] === to.names[shared]) shared++;
  return [...from.names.slice(shared).map(() => '..'), ...to.names.slice(shared)].join('/');
}

/** Names that fold alike are one file on Windows or macOS. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** At four bytes a character, this leaves room for a suffix within a file system's 255. */
const LONGEST_STEM = 56;

/** Any text as a file name without an extension that every system accepts, and that stays in its folder. */
export function safeFileStem(name: string): string {
  const allowed = name.normalize('NFC').replace(/[\p{Cc}\p{Cs}<>:"/\\|?*]/gu, '_');
  const short = [...allowed.slice(0, 2 * LONGEST_STEM)].slice(0, LONGEST_STEM).join('');
  const stem = short.replace(/^[. ]+|[. ]+$/g, '') || 'unnamed';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? `_${stem}` : stem;
}

/** Gives a function that makes safe file names, no two of which clash on any system. */
export function fileNamer(): (name: string, extension: string) => string {
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  return (name, extension) => {
    const stem = safeFileStem(name);
    let fileName = stem + extension;
    const key = foldName(fileName);
    while (taken.has(foldName(fileName))) {
      const number = (lastNumber.get(key) ?? 1) + 1;
      lastNumber.set(key, number);
      fileName = `${stem}-${number}${extension}`;
    }
    taken.add(foldName(fileName));
    return fileName;
  };
}

/** `path` with each name spelt as its folder has it, or null when there is no such file in any spelling. */
function spellingOnDisk(files: FileSource, path: string): string | null {
  const name = fileNameOf(path);
  if (name === '' || name === '..') return path;
  let folder: string | null = folderOf(path);
  let names = files.list(folder || '.');
  if (!names.length) {
    folder = spellingOnDisk(files, folder);
    if (folder === null) return null;
    names = files.list(folder || '.');
  }
  const match = names.includes(name) ? name : [...names].sort().find((each) => foldName(each) === foldName(name));
  return match === undefined ? null : joinPath(folder, match);
}

/** No file system takes a longer path, and it bounds the search for other spellings. */
const LONGEST_PATH = 4096;

/** Finds the file that `fromFile` refers to, despite backslashes, letter case or Unicode normalisation. */
export function findReferenced(
  files: FileSource,
  fromFile: string,
  reference: string,
): { path: string; bytes: Uint8Array } | null {
  if (!reference || reference.length > LONGEST_PATH || reference.includes('\0')) return null;
  const read = (path: string | null) => {
    const bytes = path ? files.read(path) : null;
    return path && bytes ? { path, bytes } : null;
  };
  const written = joinPath(folderOf(fromFile), reference);
  return read(written) ?? read(spellingOnDisk(files, written));
}
