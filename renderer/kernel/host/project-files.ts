import type { OutputFile } from '../../../core/formats/files.ts';
import type { UpdateRequest } from '../../../core/formats/sources/update.ts';
import type {
  AnswerOf,
  CallName,
  DiskEvent,
  HostState,
  ImageSource,
  Origin,
  Reloaded,
  RequestOf,
  SentProject,
  UpdateNews,
  Versioned,
} from '../../../core/protocol/calls.ts';
import { applyDelta, deltaBetween } from '../../../core/protocol/delta.ts';
import { withSourcePaths } from '../../../core/scene/edits/source-paths.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { CacheStore } from '../../../core/threads/cache-store.ts';
import { type Connection, HostError } from './connection.ts';

const RECONNECT_MILLISECONDS = 2000;

export type Updated = UpdateNews & { project: Project };

/**
 * The files of one open project. Saving never changes the document, not even image paths, so the undo history stays
 * valid across a first save or a Save As.
 */
export class ProjectFiles {
  /** What the folder held when it was last read or saved: the base of a merge. Null while that is not known. */
  onDisk: Project | null = null;
  /** Writes run in order, so that late recovery data can never outlive the save that followed it. */
  private lastWrite: Promise<unknown> = Promise.resolve();
  private waitingRecovery: { project: Project; written: Promise<void> } | null = null;
  private lastSaved: Project | null = null;
  /** What a restarted host must be told. */
  private hostState: HostState | null = null;
  private readonly closing = new AbortController();

  constructor(
    private readonly connection: Connection,
    private readonly handle: string,
    /** Updated by each save. */
    public origin: Origin,
    /** The last project that was sent or received, with its version if the host has it too. */
    private kept: { version: number | null; project: Project },
  ) {}

  /** An untitled project needs a `folder` to be saved. */
  get untitled(): boolean {
    return this.origin.kind !== 'folder';
  }

  /** The bytes for an `ImageRef.path`, or null when the file is missing. */
  async readImage(path: string): Promise<Uint8Array | null> {
    return (await this.call('readImage', { path })).bytes;
  }

  /** Adds an image, and returns the path for its `ImageRef`. To relink, replace the old path with this one. */
  async addImage(source: ImageSource): Promise<AnswerOf<'addImage'>> {
    const added = await this.call('addImage', { source });
    await this.rememberHostState();
    return added;
  }

  /**
   * Saves all or nothing, and drops the recovery data. With `folder` it is Save As: the folder must be new or empty.
   * Rejects with the code `changed-on-disk` if the files have changed since they were read, unless told to `overwrite`,
   * and with `folder-gone` if the project has been moved or deleted.
   */
  save(project: Project, options: { folder?: string; overwrite?: boolean } = {}): Promise<void> {
    return this.inTurn(async () => {
      const ask = (sent: SentProject) => this.call('save', { ...sent, ...options });
      this.origin = (await this.send(project, ask)).origin;
      this.lastSaved = project;
      this.onDisk = project;
      await this.rememberHostState();
    });
  }

  /** Follows a folder that has moved. Resolves to the change that the document needs, for sources that moved along. */
  relocate(folder: string): Promise<(project: Project) => Project> {
    return this.inTurn(async () => {
      const { origin, movedSources } = await this.call('relocate', { folder });
      const moved = new Map(movedSources);
      const follow = (project: Project) => withSourcePaths(project, (path) => moved.get(path) ?? path);
      this.origin = origin;
      this.onDisk &&= follow(this.onDisk);
      await this.rememberHostState();
      return follow;
    });
  }

  /** Reads the folder again, after a `project-changed` event. Saves are still refused until `acceptReload`. */
  reload(): Promise<Reloaded> {
    return this.inTurn(() => this.call('reload', {}));
  }

  /** Call as soon as the document has taken in the `project` that `reload` gave. */
  async acceptReload(project: Project): Promise<void> {
    this.lastSaved = null;
    this.onDisk = project;
    await this.inTurn(async () => {
      await this.call('acceptReload', {});
      await this.rememberHostState();
    });
  }

  /** Merges the changes of the project's sources into it. The result shares all that is unchanged. */
  update(project: Project, request: UpdateRequest = {}): Promise<Updated> {
    return this.inTurn(async () => {
      const ask = (sent: SentProject) => this.call('update', { ...sent, request });
      const { change, ...news } = await this.send(project, ask);
      await this.rememberHostState();
      const isUnchanged = change.kind === 'record' && !change.changed.length && !change.removed.length;
      return { ...news, project: isUnchanged ? project : applyDelta(project, change) };
    });
  }

  /**
   * Writes all of `files` or none into the folder that holds `target`, which is absolute or, like `exportOnSave`,
   * relative to the project folder. The answer's `relativeTarget` is the value for `exportOnSave`. Rejects with
   * the code `in-the-way` if it would replace files that no export wrote, other than `target` and those in `replace`.
   */
  writeExport(target: string, files: OutputFile[], replace?: string[]): Promise<AnswerOf<'writeExport'>> {
    return this.inTurn(() => this.call('writeExport', { target, files, replace }));
  }

  /** What earlier exports have baked and indexed. */
  readonly cache: CacheStore = {
    read: async (keys) => (await this.call('readCache', { keys })).entries,
    write: async (entries, keysInUse) => {
      await this.call('writeCache', { entries, keysInUse });
    },
  };

  /** Stores unsaved work. Calls made while an earlier write runs collapse into one write of the newest project. */
  keepRecovery(project: Project): Promise<void> {
    if (this.waitingRecovery) {
      this.waitingRecovery.project = project;
      return this.waitingRecovery.written;
    }
    const written = this.inTurn(async () => {
      if (this.waitingRecovery === waiting) this.waitingRecovery = null;
      // A backup asked for while a save ran would otherwise offer work that is already saved.
      if (waiting.project === this.lastSaved) await this.call('dropRecovery', {});
      else await this.send(waiting.project, (sent) => this.call('keepRecovery', { ...sent }));
    });
    const waiting = { project, written };
    this.waitingRecovery = waiting;
    return written;
  }

  /** For when the user gives up their edits, or has undone them all. */
  async dropRecovery(): Promise<void> {
    await this.inTurn(() => this.call('dropRecovery', {}));
  }

  /** Reports changes on disk until the project is closed. It also shows the host that this page's backup is in use. */
  async watch(listener: (event: DiskEvent) => void): Promise<void> {
    const { signal } = this.closing;
    void this.rememberHostState();
    while (!signal.aborted) {
      // The next save or backup reports a host that stays away.
      await this.reopening(() => this.connection.listen(this.handle, listener, signal)).catch(() => {});
      if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
    }
  }

  /** If the host has just stopped, the earlier state must do. At worst, the next save then asks about the disk. */
  async rememberHostState(): Promise<void> {
    this.hostState = await this.connection.call('hostState', { handle: this.handle }).catch(() => this.hostState);
  }

  /** Call on leaving the project. Recovery data stays unless it was dropped. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.inTurn(() => this.connection.call('close', { handle: this.handle }));
  }

  private call<Name extends CallName>(name: Name, request: Omit<RequestOf<Name>, 'handle'>): Promise<AnswerOf<Name>> {
    return this.reopening(() => this.connection.call(name, { ...request, handle: this.handle } as RequestOf<Name>));
  }

  /** If the host has restarted, tells it of this project and asks again. */
  private async reopening<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    try {
      return await ask();
    } catch (error) {
      const { handle, hostState: state, kept } = this;
      if (!(error instanceof HostError && error.code === 'not-open') || !state || this.closing.signal.aborted)
        throw error;
      await this.connection.call('reopen', { handle, state, project: kept.project });
      return ask();
    }
  }

  /** Sends only what changed: all of a large scene, every second, would stall the brush. */
  private async send<Answer>(
    project: Project,
    ask: (sent: SentProject) => Promise<Versioned<Answer>>,
  ): Promise<Answer> {
    const since = this.kept.version ?? undefined;
    const answer = await ask({ change: deltaBetween(since === undefined ? null : this.kept.project, project), since });
    this.kept = { version: answer.version, project };
    return answer.version === null ? this.send(project, ask) : answer;
  }

  private inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    this.waitingRecovery = null;
    const result = this.lastWrite.then(write, write);
    this.lastWrite = result;
    return result;
  }
}
