import { randomUUID } from 'node:crypto';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { WrittenScenes } from '../../core/formats/native/written-scenes.ts';
import { folderOf, isAbsolutePath, joinPath, normalizePath, relativePath } from '../../core/formats/paths.ts';
import { pathsToWatch } from '../../core/formats/sources/inputs.ts';
import type { Update, UpdateRequest } from '../../core/formats/sources/update.ts';
import type { AnswerOf, DiskEvent, HostState, Origin, ReadProject, Reloaded } from '../../core/protocol/calls.ts';
import { sourceFilesOf, withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import { isEqual } from '../../core/scene/merge/merge.ts';
import type { Project } from '../../core/scene/project.ts';
import { MemoryCache } from '../../core/threads/cache-store.ts';
import { WatchedFiles } from '../disk/changes.ts';
import { makePrivateFolder } from '../disk/commit.ts';
import { absolutePath, ifPossible, movesAlong, onDisk, realPath, statOf } from '../disk/disk.ts';
import type { ExportHistory } from '../disk/export-history.ts';
import { FolderCache } from '../disk/folder-cache.ts';
import { type Input, openInput, projectFolderAt, updateProject } from '../disk/open-input.ts';
import { changedFile, type Fingerprint, isProjectFolder, saveProject } from '../disk/project-folder.ts';
import { writeExport } from '../disk/write-export.ts';
import { Backup } from './backup.ts';
import { ImageStore } from './images.ts';
import { RecoveryStore, type UnsavedWork } from './recovery.ts';
import { HostRefusal } from './refusal.ts';

/** The host's side of one project that a page has open. The document itself lives in the page. */
export class OpenProject {
  readonly images = new ImageStore();
  private readonly untitledCache = new MemoryCache();
  private writtenScenes = new WrittenScenes();
  private kept: { version: number; project?: Project } = { version: 0 };
  private fingerprint: Fingerprint = {};
  private reloaded: { input: Input; files: WatchedFiles } | null = null;
  private ownFiles = new WatchedFiles();
  /** The maps and tilesets that it was imported from, which no export may overwrite. */
  private readonly sources = new Set<string>();
  private readonly sourceFiles = new WatchedFiles();
  private readonly waitingEvents: DiskEvent[] = [];

  constructor(
    public origin: Origin,
    private readonly untitledRecovery: RecoveryStore,
    readonly handle: string = randomUUID(),
    readonly backup = new Backup(),
  ) {}

  get folder(): string | null {
    return this.origin.kind === 'folder' ? this.origin.path : null;
  }

  /** Whether its folder has been moved or deleted since it was read. Nothing may then make that folder again. */
  private get isGone(): boolean {
    const { folder } = this;
    if (!folder || isProjectFolder(folder)) return false;
    return !Object.keys(this.fingerprint).some((path) => ifPossible(() => statOf(joinPath(folder, path))));
  }

  private get presentFolder(): string | null {
    return this.isGone ? null : this.folder;
  }

  get recovery(): RecoveryStore {
    const folder = this.presentFolder;
    return folder ? RecoveryStore.ofProject(folder) : this.untitledRecovery;
  }

  get cache(): FolderCache | MemoryCache {
    const folder = this.presentFolder;
    return folder ? new FolderCache(folder) : this.untitledCache;
  }

  /** Takes what was read through `files`. */
  take(input: Input, files: WatchedFiles, project = input.projectToKeep()): ReadProject {
    const { warnings, report } = input;
    // After a reload the page keeps its own copies of the unchanged scenes, which only the first reading knows.
    if (input.written && !this.kept.project) this.writtenScenes = input.written;
    if (input.origin.kind === 'folder' && this.folder) {
      this.images.findIn(this.folder, project, input.images);
      this.noteFiles(input.fingerprint);
    } else {
      this.images.hold(input);
      for (const file of files.paths()) this.sources.add(file);
    }
    this.noteSource(project, files);
    return { project, warnings, report };
  }

  /** Carries on work that an earlier run began, perhaps in a folder that has moved since. */
  resume({ project, images, fingerprint }: UnsavedWork, formerOrigin: Origin): ReadProject {
    for (const image of images) this.images.put(image);
    if (formerOrigin.kind === 'folder' && this.folder) this.images.relocate(formerOrigin.path, this.folder);
    this.noteFiles(fingerprint);
    this.noteSource(project);
    for (const { path } of images) ifPossible(() => this.images.read(path));
    return { project, warnings: [], report: null };
  }

  hostState(): HostState {
    return { origin: this.origin, backupId: this.backup.id, fingerprint: this.fingerprint, images: this.images.all() };
  }

  /** Carries on for a page that has outlived its host. */
  reopen(state: HostState, project: Project): void {
    this.resume({ ...state, project }, state.origin);
    if (this.recovery.has(state.backupId)) this.backup.adopt(this.recovery, state.backupId);
    this.waitingEvents.push({ kind: 'reopened' });
  }

  /** Follows the project to where its folder is now. Returns the new paths of the sources that have moved along. */
  relocate(given: string): [from: string, to: string][] {
    const [from, to] = [this.folder, projectFolderAt(absolutePath(given))];
    const isUnchanged = ([path, hash]: [string, string]) => to && !changedFile(to, { [path]: hash });
    if (!from || !to || !Object.entries(this.fingerprint).some(isUnchanged)) {
      throw new InputError(`${given}: This folder does not hold this project. Choose another, or use Save as.`);
    }
    this.origin = { kind: 'folder', path: to };
    this.images.relocate(from, to);
    this.noteFiles(this.fingerprint);
    // The backup that moved with the folder is out of date.
    this.recovery.discard(this.backup.id);
    const moved = new Map<string, string>();
    const noteMove = (path: string) => {
      const relative = relativePath(from, path);
      if (movesAlong(relative, from, to)) moved.set(path, joinPath(to, relative));
      return path;
    };
    if (this.kept.project) withSourcePaths(this.kept.project, noteMove);
    return [...moved];
  }

  /** Until `acceptReload`, a save still counts the files as changed, since the page may not take them in. */
  reload(): Reloaded {
    if (!this.folder) throw new InputError('This project has not been saved yet, so there is nothing to reload.');
    this.requireFolder();
    const files = new WatchedFiles();
    try {
      const input = openInput(this.folder, [], files);
      this.reloaded = { input, files };
      const { project, warnings, report, fingerprint } = input;
      const movedImages = this.images.moveAside(input, this.folder);
      return { project, warnings, report, hasChanged: !isEqual(fingerprint, this.fingerprint), movedImages };
    } catch (error) {
      // The file that needs mending may be a new one.
      for (const file of files.paths()) this.ownFiles.watch(file);
      throw error;
    }
  }

  acceptReload(): void {
    if (!this.reloaded) return;
    const { input, files } = this.reloaded;
    this.take(input, files);
    // The page may have waited for the user's answer, while more changed.
    if (files.hasChanged()) this.waitingEvents.push({ kind: 'project-changed' });
  }

  update(project: Project, request: UpdateRequest): Omit<Update, 'images'> {
    const files = new WatchedFiles();
    try {
      const { images, ...update } = updateProject(project, request, this.images.takenPaths(this.folder), files);
      this.images.hold({ ...update, images });
      for (const path of images.keys()) this.waitingEvents.push({ kind: 'image-changed', path });
      this.noteSource(update.project, files);
      return update;
    } finally {
      // After a failure too, since mending the faulty file is a change.
      this.sourceFiles.watchAlso(files.paths(), files);
    }
  }

  save(project: Project, chosenFolder: string | undefined, overwrite: boolean): void {
    const chosen = chosenFolder === undefined ? null : absolutePath(chosenFolder);
    const isNewFolder = chosen !== null && (!this.folder || this.isGone || realPath(chosen) !== realPath(this.folder));
    const folder = isNewFolder ? chosen : this.folder;
    if (!folder) throw new InputError('Choose a folder to save this project in.');
    if (!isNewFolder) this.requireFolder();

    const plan = this.images.planSave(project, folder);
    let arrived: string[] = [];
    const onCommit = (saved: Fingerprint) => {
      this.backup.drop();
      this.origin = { kind: 'folder', path: folder };
      this.noteFiles(saved);
      arrived = this.images.noteSaved(project, folder);
    };
    const known = isNewFolder ? {} : this.fingerprint;
    saveProject(folder, plan.project, {
      images: plan.copies,
      known,
      isNew: isNewFolder,
      overwrite,
      onCommit,
      written: this.writtenScenes,
    });
    // Reading starts the watch on each new copy.
    for (const path of arrived) ifPossible(() => this.images.read(path));
  }

  writeExport(
    target: string,
    files: readonly OutputFile[],
    history: ExportHistory,
    replace: readonly string[],
  ): AnswerOf<'writeExport'> {
    const isRelative = !isAbsolutePath(target) && !/^~[\\/]/.test(target);
    if (isRelative && !this.folder) throw new InputError(`${target}: Save the project first, or give a whole path.`);
    if (isRelative) this.requireFolder();
    const file = absolutePath(isRelative && this.folder ? joinPath(this.folder, target) : normalizePath(target));
    const onForeignFiles = (foreign: OutputFile[]) => {
      const paths = foreign.map(({ path }) => path);
      if (paths.every((path) => replace.includes(path))) return [];
      throw new HostRefusal('in-the-way', `The export would replace ${paths.join(', ')}.`, paths);
    };
    const sources = [...this.sources, ...this.ownFiles.paths(), ...this.images.files()];
    const written = writeExport(folderOf(file), files, sources, { named: file, history, onForeignFiles });
    return { written, relativeTarget: this.folder ? relativePath(this.folder, file) : file };
  }

  /** The project last remembered, if it has this version. */
  keptAt(version: number): Project | undefined {
    return this.kept.version === version ? this.kept.project : undefined;
  }

  keepRecovery(project: Project): number {
    const { presentFolder: folder, origin, fingerprint } = this;
    if (folder) onDisk(folder, () => makePrivateFolder(folder));
    const work = { project, images: this.images.usedBy(project), fingerprint };
    this.backup.keep(this.recovery, origin, work);
    return this.remember(project);
  }

  /** Notes a project that the page has too, so that its next backup can be a change to it. Returns its version. */
  remember(project: Project): number {
    this.kept = { version: this.kept.version + 1, project };
    return this.kept.version;
  }

  /** What has happened on disk since the last call. Contents decide, so a save of our own is no event. */
  poll(): DiskEvent[] {
    this.backup.renewClaim();
    const events = this.waitingEvents.splice(0);
    if (this.folder && this.ownFiles.poll().length && changedFile(this.folder, this.fingerprint)) {
      events.push({ kind: 'project-changed' });
    }
    if (this.sourceFiles.poll().length) events.push({ kind: 'source-changed' });
    return [...events, ...this.images.poll().map((path) => ({ kind: 'image-changed' as const, path }))];
  }

  private requireFolder(): void {
    if (this.isGone) throw new HostRefusal('folder-gone', `${this.folder} has been moved, renamed or deleted.`);
  }

  private noteFiles(fingerprint: Fingerprint): void {
    this.fingerprint = fingerprint;
    this.reloaded = null;
    this.ownFiles = new WatchedFiles();
    for (const path of Object.keys(fingerprint)) this.ownFiles.watch(joinPath(this.folder ?? '', path));
  }

  private noteSource(project: Project, read?: WatchedFiles): void {
    for (const path of sourceFilesOf(project)) this.sources.add(path);
    this.sourceFiles.watchAlso(pathsToWatch(project), read);
  }
}
