import { isDeepStrictEqual } from 'node:util';
import { InputError, unknownName } from '../../core/errors.ts';
import { fileNameOf, folderOf, joinPath } from '../../core/formats/paths.ts';
import type {
  HostState,
  Opened,
  Origin,
  Overview,
  ReadProject,
  RecoveryOffer,
  Start,
} from '../../core/protocol/calls.ts';
import type { ImportRule, Project } from '../../core/scene/project.ts';
import { WatchedFiles } from '../disk/changes.ts';
import { absolutePath, diskFiles, realPath } from '../disk/disk.ts';
import { ExportHistory } from '../disk/export-history.ts';
import type { Installation } from '../disk/installation.ts';
import { type Input, openInput, projectFolderAt } from '../disk/open-input.ts';
import { isProjectFolder } from '../disk/project-folder.ts';
import { Backup } from './backup.ts';
import { OpenProject } from './open-project.ts';
import { RecoveryStore } from './recovery.ts';
import { HostRefusal } from './refusal.ts';
import { Settings } from './settings.ts';

/** A project, or maps, to open. */
export interface Target {
  path: string | string[];
  rules?: ImportRule[];
}

interface Reading {
  target: Target;
  input: Input;
  files: WatchedFiles;
}

function readTarget(target: Target): Reading {
  const files = new WatchedFiles();
  return { target, input: openInput(target.path, target.rules, files), files };
}

/** All that the editor can do on the machine, for either host. */
export class Workspace {
  readonly settings: Settings;
  readonly exportHistory: ExportHistory;
  private readonly untitledRecovery: RecoveryStore;
  private readonly projects = new Map<string, OpenProject>();
  /** The page can restore or discard only what it has been offered. */
  private readonly offered = new Map<string, { store: RecoveryStore; origin: Origin; formerOrigin: Origin }>();
  private readAhead: Reading | null = null;

  constructor(
    private readonly installation: Installation,
    /** What a page opens when it loads. It follows the user, so that a reload comes back to the same project. */
    private target: Target | null = null,
    private readonly onRecent?: (path: string) => void,
  ) {
    this.settings = new Settings(installation.home);
    this.exportHistory = new ExportHistory(installation.home);
    this.untitledRecovery = new RecoveryStore(joinPath(installation.home, 'recovery'));
  }

  /** Reads what the first page will open, and throws if it is bad input. The page is then spared a second reading. */
  prepare(): void {
    this.readAhead = this.target && readTarget(this.target);
  }

  start(): Start {
    // First, so that the offers of the project that opens outweigh those of a copy of its folder.
    const rest = { ...this.overview(), preferences: this.settings.preferences() };
    try {
      return { opened: this.target && this.open(this.target), error: null, ...rest };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { opened: null, error: error.message, ...rest };
    }
  }

  overview(): Overview {
    const recent = this.settings.recent();
    const ofProjects = recent.flatMap(({ path }) => {
      const store = RecoveryStore.ofProject(path);
      return this.offer(store, store.offers(), { kind: 'folder', path });
    });
    const all = [...ofProjects, ...this.offer(this.untitledRecovery, this.untitledRecovery.offers())];
    // A copy of a project's folder has its backups too, and an id stands for the one that was offered last.
    const recoveries = [...new Map(all.map((offer) => [offer.id, offer])).values()].sort((a, b) => b.time - a.time);
    return { recent, samples: this.samples(), recoveries };
  }

  /** Where the dialogs start: beside the latest project, if there is one. */
  defaultFolder(otherwise = '.'): string {
    const [latest] = this.settings.recent();
    return latest ? folderOf(latest.path) : otherwise;
  }

  open(target: Target): Opened {
    const ahead = this.readAhead;
    this.readAhead = null;
    const { input, files } = ahead?.target === target && !ahead.files.hasChanged() ? ahead : readTarget(target);
    const { kind, path } = input.origin;
    const isSample = kind === 'folder' && folderOf(realPath(path)) === realPath(this.installation.samples);
    const open = new OpenProject(
      isSample ? { kind: 'sample', name: fileNameOf(path) } : input.origin,
      this.untitledRecovery,
    );
    const read = open.take(input, files);
    this.target = { path: (kind === 'import' && input.project.source?.paths) || path, rules: target.rules };
    if (!isSample) this.addRecent(read.project, path);
    const own = open.recovery.offers().filter(({ origin }) => open.folder || isDeepStrictEqual(origin, open.origin));
    const recoveries = this.offer(open.recovery, own, open.origin);
    return { ...this.announce(open, read), recoveries, isEditedElsewhere: recoveries.length < own.length };
  }

  previewImport(paths: string[], rules?: ImportRule[]): Opened | null {
    if (projectFolderAt(absolutePath(paths[0])) !== null) return null;
    const files = new WatchedFiles();
    const input = openInput(paths, rules, files);
    const open = new OpenProject(input.origin, this.untitledRecovery);
    return this.announce(open, open.take(input, files, input.project));
  }

  openSample(name: string): Opened {
    if (!this.samples().includes(name)) throw unknownName('sample', name, this.samples());
    return this.open({ path: joinPath(this.installation.samples, name) });
  }

  create(project: Project): Opened {
    this.target = null;
    return this.announce(new OpenProject({ kind: 'new' }, this.untitledRecovery), {
      project,
      warnings: [],
      report: null,
    });
  }

  restore(id: string): Opened {
    const offer = this.unclaimedOffer(id);
    if (!offer) throw new InputError('That unsaved work is no longer there.');
    const open = new OpenProject(offer.origin, this.untitledRecovery);
    const read = open.resume(offer.store.read(id), offer.formerOrigin);
    open.backup.adopt(offer.store, id);
    this.target = open.folder ? { path: open.folder } : null;
    return this.announce(open, read);
  }

  discardRecovery(id: string): void {
    this.unclaimedOffer(id)?.store.discard(id);
  }

  /** Several calls of a page may find at once that its project is not open. */
  reopen(handle: string, state: HostState, project: Project): void {
    if (this.projects.has(handle)) return;
    const open = new OpenProject(state.origin, this.untitledRecovery, handle, new Backup(state.backupId));
    open.reopen(state, project);
    this.projects.set(handle, open);
    if (open.folder) this.target = { path: open.folder };
  }

  save(handle: string, project: Project, folder?: string, overwrite = false): Origin {
    const open = this.project(handle);
    open.save(project, folder, overwrite);
    if (open.folder) {
      this.target = { path: open.folder };
      this.addRecent(project, open.folder);
    }
    return open.origin;
  }

  project(handle: string): OpenProject {
    const open = this.projects.get(handle);
    if (!open) throw new HostRefusal('not-open', 'This project is no longer open.');
    return open;
  }

  close(handle: string): void {
    this.projects.delete(handle);
  }

  private samples(): string[] {
    const { samples } = this.installation;
    return diskFiles
      .list(samples)
      .filter((name) => isProjectFolder(joinPath(samples, name)))
      .sort();
  }

  private addRecent({ name }: Project, path: string): void {
    this.settings.addRecent(name, path);
    this.onRecent?.(path);
  }

  /** Another tab may have restored the work since it was offered. */
  private unclaimedOffer(id: string) {
    const offer = this.offered.get(id);
    if (offer?.store.isClaimed(id)) throw new InputError('That work is open in another tab or editor.');
    return offer?.store.has(id) ? offer : undefined;
  }

  /** Leaves out the work of pages that are still open. `origin` stands in for the stored one, which is stale if the folder has moved. */
  private offer(store: RecoveryStore, offers: RecoveryOffer[], origin?: Origin): RecoveryOffer[] {
    return offers
      .filter(({ id }) => !store.isClaimed(id))
      .map((offer) => {
        const current = { ...offer, origin: origin ?? offer.origin };
        this.offered.set(offer.id, { store, origin: current.origin, formerOrigin: offer.origin });
        return current;
      });
  }

  private announce(open: OpenProject, read: ReadProject): Opened {
    this.projects.set(open.handle, open);
    return {
      ...read,
      handle: open.handle,
      version: open.remember(read.project),
      origin: open.origin,
      recoveries: [],
      isEditedElsewhere: false,
    };
  }
}
