import type { OutputFile } from '../../../core/formats/files.ts';
import type { UpdateRequest } from '../../../core/formats/sources/update.ts';
import type {
  AnswerOf,
  DiskEvent,
  ImageSource,
  Origin,
  Reloaded,
  SentProject,
  UpdateNews,
  Versioned,
} from '../../../core/protocol/calls.ts';
import { applyDelta, deltaBetween } from '../../../core/protocol/delta.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { CacheStore } from '../../../core/threads/cache-store.ts';
import type { Connection } from './connection.ts';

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
  private readonly closing = new AbortController();

  constructor(
    private readonly connection: Connection,
    private readonly handle: string,
    /** Updated by each save. */
    public origin: Origin,
    /** The last project that both sides are known to hold. */
    private kept: { version: number; project: Project } | null,
  ) {}

  /** An untitled project needs a `folder` to be saved. */
  get untitled(): boolean {
    return this.origin.kind !== 'folder';
  }

  /** The bytes for an `ImageRef.path`, or null when the file is missing. */
  async readImage(path: string): Promise<Uint8Array | null> {
    return (await this.connection.call('readImage', { handle: this.handle, path })).bytes;
  }

  /** Adds an image, and returns the path for its `ImageRef`. To relink, replace the old path with this one. */
  addImage(source: ImageSource): Promise<AnswerOf<'addImage'>> {
    return this.connection.call('addImage', { handle: this.handle, source });
  }

  /**
   * Saves all or nothing, and drops the recovery data. With `folder` it is Save As: the folder must be new or empty.
   * Rejects with the code `changed-on-disk` if the files have changed since they were read, unless told to `overwrite`.
   */
  save(project: Project, options: { folder?: string; overwrite?: boolean } = {}): Promise<void> {
    return this.inTurn(async () => {
      const ask = (sent: SentProject) => this.connection.call('save', { handle: this.handle, ...sent, ...options });
      this.origin = (await this.send(project, ask)).origin;
      this.lastSaved = project;
      this.onDisk = project;
    });
  }

  /** Reads the folder again, after a `project-changed` event. Saves are still refused until `acceptReload`. */
  reload(): Promise<Reloaded> {
    return this.inTurn(() => this.connection.call('reload', { handle: this.handle }));
  }

  /** Call as soon as the document has taken in the `project` that `reload` gave. */
  async acceptReload(project: Project): Promise<void> {
    this.lastSaved = null;
    this.onDisk = project;
    await this.inTurn(() => this.connection.call('acceptReload', { handle: this.handle }));
  }

  /** Merges the changes of the project's sources into it. The result shares all that is unchanged. */
  update(project: Project, request: UpdateRequest = {}): Promise<Updated> {
    return this.inTurn(async () => {
      const ask = (sent: SentProject) => this.connection.call('update', { handle: this.handle, ...sent, request });
      const { change, ...news } = await this.send(project, ask);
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
    return this.inTurn(() => this.connection.call('writeExport', { handle: this.handle, target, files, replace }));
  }

  /** What earlier exports have baked and indexed. */
  readonly cache: CacheStore = {
    read: async (keys) => (await this.connection.call('readCache', { handle: this.handle, keys })).entries,
    write: async (entries, keysInUse) => {
      await this.connection.call('writeCache', { handle: this.handle, entries, keysInUse });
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
      if (waiting.project === this.lastSaved) await this.connection.call('dropRecovery', { handle: this.handle });
      else
        await this.send(waiting.project, (sent) =>
          this.connection.call('keepRecovery', { handle: this.handle, ...sent }),
        );
    });
    const waiting = { project, written };
    this.waitingRecovery = waiting;
    return written;
  }

  /** For when the user gives up their edits, or has undone them all. */
  async dropRecovery(): Promise<void> {
    await this.inTurn(() => this.connection.call('dropRecovery', { handle: this.handle }));
  }

  /** Reports changes on disk until the project is closed. */
  watch(listener: (event: DiskEvent) => void): void {
    void this.connection.listen(this.handle, listener, this.closing.signal);
  }

  /** Call on leaving the project. Recovery data stays unless it was dropped. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.inTurn(() => this.connection.call('close', { handle: this.handle }));
  }

  /** Sends only what changed: all of a large scene, every second, would stall the brush. */
  private async send<Answer>(
    project: Project,
    ask: (sent: SentProject) => Promise<Versioned<Answer>>,
  ): Promise<Answer> {
    const { kept } = this;
    const answer = await ask({ change: deltaBetween(kept?.project, project), since: kept?.version });
    this.kept = answer.version === null ? null : { version: answer.version, project };
    return answer.version === null ? this.send(project, ask) : answer;
  }

  private inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    this.waitingRecovery = null;
    const result = this.lastWrite.then(write, write);
    this.lastWrite = result;
    return result;
  }
}
