import { randomUUID } from 'node:crypto';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { PRIVATE_FOLDER } from '../../core/formats/native/layout.ts';
import { printAhead } from '../../core/formats/native/write.ts';
import { WrittenScenes } from '../../core/formats/native/written-scenes.ts';
import { folderOf, isAbsolutePath, joinPath, normalizePath, relativePath } from '../../core/formats/paths.ts';
import { pathsToWatch } from '../../core/formats/sources/inputs.ts';
import type { Update, UpdateRequest } from '../../core/formats/sources/update.ts';
import type { AnswerOf, DiskEvent, Origin, ReadProject, Reloaded } from '../../core/protocol/calls.ts';
import { sourceFilesOf, withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import { isEqual } from '../../core/scene/merge/merge.ts';
import type { Project, Scene } from '../../core/scene/project.ts';
import { MemoryCache } from '../../core/threads/cache-store.ts';
import { WatchedFiles } from '../disk/changes.ts';
import { makePrivateFolder } from '../disk/commit.ts';
import { absolutePath, ifPossible, onDisk, realPath } from '../disk/disk.ts';
import type { ExportHistory } from '../disk/export-history.ts';
import { FolderCache } from '../disk/folder-cache.ts';
import { type Input, openInput, updateProject } from '../disk/open-input.ts';
import { changedFile, type Fingerprint, saveProject } from '../disk/project-folder.ts';
import { writeExport } from '../disk/write-export.ts';
import { ImageStore } from './images.ts';
import { RecoveryStore, type UnsavedWork, type WholeBackup } from './recovery.ts';
import { HostRefusal } from './refusal.ts';

/** About 50 ms of work for a typical game's scenes. */
const SCENES_PRINTED_A_POLL = 16;

/** The host's side of one project that a page has open. The document itself lives in the page. */
export class OpenProject {
  readonly handle = randomUUID();
  readonly images = new ImageStore();
  private readonly untitledCache = new MemoryCache();
  private readonly writtenScenes = new WrittenScenes();
  /** The scenes to print while the host is idle, so that the first save is quick. Null until the first edit. */
  private unprinted: Scene[] | null = null;
  private kept: { version: number; project?: Project } = { version: 0 };
  private recoveryId: string = randomUUID();
  private backup: WholeBackup | null = null;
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
  ) {}

  get folder(): string | null {
    return this.origin.kind === 'folder' ? this.origin.path : null;
  }

  /** A saved project's lies in its folder, and so follows it when it is moved. */
  get recovery(): RecoveryStore {
    return this.folder ? new RecoveryStore(joinPath(this.folder, `${PRIVATE_FOLDER}/recovery`)) : this.untitledRecovery;
  }

  get cache(): FolderCache | MemoryCache {
    return this.folder ? new FolderCache(this.folder) : this.untitledCache;
  }

  /** Takes what was read through `files`. */
  take(input: Input, files: WatchedFiles, project = input.projectToKeep()): ReadProject {
    const { warnings, report } = input;
    if (input.origin.kind === 'folder' && this.folder) {
      this.images.findIn(this.folder, project);
      this.noteFiles(input.fingerprint);
    } else {
      this.images.hold(input);
      for (const file of files.paths()) this.sources.add(file);
    }
    this.noteSource(project, files);
    return { project, warnings, report };
  }

  /** Carries on the work under its own id, so that it stays on disk until it is saved or given up. */
  resume(id: string, { project, images, fingerprint }: UnsavedWork, formerOrigin: Origin): ReadProject {
    const moved = (folder?: string) =>
      formerOrigin.kind === 'folder' && folder === formerOrigin.path ? this.folder : null;
    for (const image of images) this.images.put({ ...image, folder: moved(image.folder) ?? image.folder });
    this.recoveryId = id;
    this.noteFiles(fingerprint);
    this.noteSource(project);
    return { project, warnings: [], report: null };
  }

  /** Until `acceptReload`, a save still counts the files as changed, since the page may not take them in. */
  reload(): Reloaded {
    if (!this.folder) throw new InputError('This project has not been saved yet, so there is nothing to reload.');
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
    const isNewFolder = chosen !== null && (!this.folder || realPath(chosen) !== realPath(this.folder));
    const folder = isNewFolder ? chosen : this.folder;
    if (!folder) throw new InputError('Choose a folder to save this project in.');

    const plan = this.images.planSave(project, folder);
    let arrived: string[] = [];
    const onCommit = (saved: Fingerprint) => {
      this.dropRecovery();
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
    const { folder, origin, fingerprint } = this;
    if (folder) onDisk(folder, () => makePrivateFolder(folder));
    const work = { project, images: this.images.usedBy(project), fingerprint };
    this.backup = this.recovery.keep(this.recoveryId, origin, work, this.backup);
    if (folder && !this.unprinted) {
      const opened = new Set(this.kept.project?.scenes.map(({ layers }) => layers));
      const { scenes } = withSourcePaths(project, (path) => relativePath(folder, path));
      this.unprinted = scenes.filter(({ layers }) => opened.has(layers));
    }
    return this.remember(project);
  }

  /** Notes a project that the page has too, so that its next backup can be a change to it. Returns its version. */
  remember(project: Project): number {
    this.kept = { version: this.kept.version + 1, project };
    return this.kept.version;
  }

  dropRecovery(): void {
    this.backup = null;
    this.recovery.discard(this.recoveryId);
  }

  /** What has happened on disk since the last call. Contents decide, so a save of our own is no event. */
  poll(): DiskEvent[] {
    for (const scene of this.unprinted?.splice(0, SCENES_PRINTED_A_POLL) ?? [])
      ifPossible(() => printAhead(scene, this.writtenScenes));
    const events = this.waitingEvents.splice(0);
    if (this.folder && this.ownFiles.poll().length && changedFile(this.folder, this.fingerprint)) {
      events.push({ kind: 'project-changed' });
    }
    if (this.sourceFiles.poll().length) events.push({ kind: 'source-changed' });
    return [...events, ...this.images.poll().map((path) => ({ kind: 'image-changed' as const, path }))];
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
