import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { isImageFile } from '../../core/formats/image-size.ts';
import { IMAGES_FOLDER, PRIVATE_FOLDER, PROJECT_FILE } from '../../core/formats/native/layout.ts';
import { withCommittedSave } from '../../core/formats/native/manifest.ts';
import * as paths from '../../core/formats/paths.ts';
import type { ImageEntry, ImageSource } from '../../core/protocol/calls.ts';
import { imagePaths, withImagePaths } from '../../core/scene/images.ts';
import type { Project, ProjectBundle } from '../../core/scene/project.ts';
import { WatchedFiles } from '../disk/changes.ts';
import { absolutePath, diskFiles, movesAlong } from '../disk/disk.ts';
import { isProjectFolder } from '../disk/project-folder.ts';

/**
 * Where each image of an open project lies. These are the only files that the page can ask for.
 * Entries outlive their use in the document, since an undo may bring it back.
 */
export class ImageStore {
  private readonly entries = new Map<string, ImageEntry>();
  private readonly watched = new Map<string, WatchedFiles>();
  /** Stands in for the files if the project's folder is moved or deleted. */
  private readonly lastRead = new Map<string, Uint8Array>();

  put(entry: ImageEntry): void {
    this.entries.set(entry.path, entry);
    if (entry.folder === undefined) this.watched.delete(entry.path);
  }

  /** Takes the images of a project that lies in `folder`. */
  findIn(folder: string, project: Project, read: ReadonlyMap<string, Uint8Array> = new Map()): void {
    for (const path of imagePaths(project)) this.put({ path, folder });
    for (const [path, bytes] of read) this.lastRead.set(path, bytes);
  }

  all(): ImageEntry[] {
    return [...this.entries.values()];
  }

  /** For when the project's folder has moved. */
  relocate(from: string, to: string): void {
    for (const { path, folder } of this.all()) {
      if (folder === from && (paths.isInsidePath(path) || movesAlong(path, from, to))) this.put({ path, folder: to });
    }
  }

  /** Gives a second, free path to each unsaved image whose own path has another picture in `onDisk`. */
  moveAside(onDisk: ProjectBundle, folder: string): [from: string, to: string][] {
    return [...onDisk.images].flatMap(([path, theirs]): [string, string][] => {
      const bytes = this.entries.get(path)?.bytes;
      if (!bytes || Buffer.compare(bytes, theirs) === 0) return [];
      const free = this.freePath(path, folder);
      this.put({ path: free, bytes });
      return [[path, free]];
    });
  }

  /** Takes the images of a project that has no folder. */
  hold({ project, images }: ProjectBundle): void {
    for (const path of imagePaths(project)) {
      if (images.has(path) || !this.entries.has(path)) this.put({ path, bytes: images.get(path) });
    }
  }

  /** An image whose project folder has gone counts as held in memory, so that a save or a backup takes it along. */
  usedBy(project: Project): ImageEntry[] {
    const used = [...imagePaths(project)].flatMap((path) => this.entries.get(path) ?? []);
    const gone = new Set(
      [...new Set(used.map(({ folder }) => folder))].filter((each) => each && !isProjectFolder(each)),
    );
    return used.map((entry) => {
      const { path, folder } = entry;
      const bytes = gone.has(folder) && paths.isInsidePath(path) && this.lastRead.get(path);
      return bytes ? { path, bytes } : entry;
    });
  }

  /** Also starts to watch the file. */
  read(path: string): Uint8Array | null {
    const { bytes = null, folder } = this.entries.get(path) ?? {};
    if (folder === undefined) return bytes;
    const files = new WatchedFiles();
    this.watched.set(path, files);
    const found = paths.findReferenced(withCommittedSave(files, folder), paths.joinPath(folder, PROJECT_FILE), path);
    if (!found) return isProjectFolder(folder) ? null : (this.lastRead.get(path) ?? null);
    if (!isImageFile(found.path, found.bytes)) return null;
    this.lastRead.set(path, found.bytes);
    return found.bytes;
  }

  /** The paths of the images that have changed on disk since they were read. */
  poll(): string[] {
    const isImage = (file: string) => !file.includes(`/${PRIVATE_FOLDER}/`);
    return [...this.watched].filter(([, files]) => files.poll().some(isImage)).map(([path]) => path);
  }

  /** A file picked for a saved project is used where it lies, so that the artist's edits show. Others are copied in. */
  add(source: ImageSource, folder: string | null): { path: string; bytes: Uint8Array } {
    const name = 'file' in source ? absolutePath(source.file) : source.name;
    const bytes = 'file' in source ? diskFiles.read(name) : source.bytes;
    if (!bytes) throw new InputError(`${name}: There is no such file.`);
    if (!isImageFile(name, bytes)) throw new InputError(`${name}: This is not a PNG, JPEG, GIF, BMP or WebP picture.`);
    if ('file' in source && folder !== null) {
      const path = paths.relativePath(folder, name);
      if (!this.entries.has(path) || this.entries.get(path)?.folder === folder) {
        this.put({ path, folder });
        return { path, bytes: this.read(path) ?? bytes };
      }
    }
    const path = this.freePath(name, folder);
    this.put({ path, bytes });
    return { path, bytes };
  }

  /** What a save into `folder` must write: the project with its links to outside images kept true, and the copies. */
  planSave(project: Project, folder: string): { project: Project; copies: OutputFile[] } {
    const copies = this.arriving(project, folder).flatMap(({ path }) => {
      const bytes = this.read(path);
      return bytes ? [{ path, bytes }] : [];
    });
    const storedPath = (path: string) => {
      const home = this.entries.get(path)?.folder ?? folder;
      return home === folder || paths.isInsidePath(path)
        ? path
        : paths.relativePath(folder, paths.joinPath(home, path));
    };
    return { project: withImagePaths(project, storedPath), copies };
  }

  /** Call once the planned save is committed. Returns the paths of the images that now lie in `folder`. */
  noteSaved(project: Project, folder: string): string[] {
    const arrived = this.arriving(project, folder).map(({ path }) => path);
    for (const path of arrived) this.put({ path, folder });
    return arrived;
  }

  /** Those that a new image must not get. */
  takenPaths(folder: string | null): string[] {
    const present = folder === null ? [] : diskFiles.list(paths.joinPath(folder, IMAGES_FOLDER));
    return [...this.entries.keys(), ...present.map((each) => `${IMAGES_FOLDER}/${each}`)];
  }

  files(): string[] {
    return this.all().flatMap(({ path, folder }) => (folder ? [paths.joinPath(folder, path)] : []));
  }

  private arriving(project: Project, folder: string): ImageEntry[] {
    return this.usedBy(project).filter((entry) => entry.folder !== folder && paths.isInsidePath(entry.path));
  }

  private freePath(name: string, folder: string | null): string {
    const taken = new Set(this.takenPaths(folder).map(paths.foldName));
    const nameFile = paths.fileNamer();
    const extension = paths.extensionOf(name).replace(/[^.a-z\d]/g, '');
    for (;;) {
      const path = `${IMAGES_FOLDER}/${nameFile(paths.stemOf(name), extension)}`;
      if (!taken.has(paths.foldName(path))) return path;
    }
  }
}
