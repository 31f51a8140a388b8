import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { PRIVATE_FOLDER } from '../../core/formats/native/layout.ts';
import { FORMAT_VERSION, migrateDocument } from '../../core/formats/native/migrations.ts';
import { joinPath, stemOf } from '../../core/formats/paths.ts';
import { within } from '../../core/formats/text.ts';
import type { ImageEntry, Origin, RecoveryOffer } from '../../core/protocol/calls.ts';
import { applyDelta, type Delta, deltaBetween } from '../../core/protocol/delta.ts';
import { decodeMessage, encodeMessage } from '../../core/protocol/message.ts';
import type { Project } from '../../core/scene/project.ts';
import { WatchedFiles } from '../disk/changes.ts';
import { Claim, sweepOwnedFiles } from '../disk/claims.ts';
import { diskFiles, makeFolder, onDisk, patiently, removeIfPossible } from '../disk/disk.ts';
import type { Fingerprint } from '../disk/project-folder.ts';
import { readStateFile, writeStateFile } from './state-file.ts';

export interface UnsavedWork {
  project: Project;
  images: ImageEntry[];
  /** Of the files that the edits were made on, so that a save after a restore still notices a later git pull. */
  fingerprint: Fingerprint;
}

/** Work that was written whole. Later backups hold only what differs from it, so each costs the edits and not the map. */
export interface WholeBackup {
  work: UnsavedWork;
  /** Ties a change to the backup that it was taken against, since the two files are not replaced as one. */
  stamp: string;
  file: WatchedFiles;
}

interface StoredWork extends Omit<WholeBackup, 'file'> {
  /** The version of the project format. The first release left it out. */
  format?: number;
}

interface StoredChange {
  stamp: string;
  delta: Delta;
}

type Extension = 'json' | 'work' | 'change';

export const storedOrigin: z.ZodType<Origin> = z.union([
  z.object({ kind: z.enum(['folder', 'import']), path: z.string() }),
  z.object({ kind: z.literal('sample'), name: z.string() }),
  z.object({ kind: z.literal('new') }),
]);

const claimPrefix = (id: string) => `${id}.open-`;

const storedOffer: z.ZodType<Omit<RecoveryOffer, 'id'>> = z.object({
  projectName: z.string(),
  time: z.number(),
  origin: storedOrigin,
});

/**
 * A folder of unsaved work. Each run of the editor writes under an id of its own, so that work which has been
 * offered but not yet answered is never overwritten. The offer is a small file apart, to keep listing cheap.
 */
export class RecoveryStore {
  constructor(readonly folder: string) {}

  /** A saved project's lies in its folder, and so follows it when it is moved. */
  static ofProject(folder: string): RecoveryStore {
    return new RecoveryStore(joinPath(folder, `${PRIVATE_FOLDER}/recovery`));
  }

  /** Marks the work as that of a page which is still open. */
  claim(id: string): Claim {
    return new Claim(this.folder, claimPrefix(id));
  }

  isClaimed(id: string): boolean {
    return sweepOwnedFiles(this.folder, claimPrefix(id)).length > 0;
  }

  has(id: string): boolean {
    return fs.existsSync(this.file(id, 'json'));
  }

  /** Newest first, claimed or not. */
  offers(): RecoveryOffer[] {
    const ids = diskFiles.list(this.folder).flatMap((name) => (name.endsWith('.json') ? [stemOf(name)] : []));
    const offers = ids.flatMap((id) => {
      const offer = readStateFile(this.file(id, 'json'), storedOffer);
      return offer ? [{ ...offer, id }] : [];
    });
    return offers.sort((a, b) => b.time - a.time);
  }

  /** Give it what the last call for this id returned. */
  keep(id: string, origin: Origin, work: UnsavedWork, last: WholeBackup | null): WholeBackup {
    const whole = last && !last.file.hasChanged() ? last : this.keepWhole(id, work);
    if (whole === last) this.write(id, 'change', { stamp: whole.stamp, delta: deltaBetween(whole.work, work) });
    writeStateFile(this.file(id, 'json'), { projectName: work.project.name, time: Date.now(), origin });
    return whole;
  }

  read(id: string): UnsavedWork {
    const decoded = (file: string) => {
      const bytes = onDisk(file, () => fs.readFileSync(file));
      return within(file, () => decodeMessage(bytes));
    };
    const { work, stamp, format = 1 } = decoded(this.file(id, 'work')) as StoredWork;
    const changeFile = this.file(id, 'change');
    const change = fs.existsSync(changeFile) ? (decoded(changeFile) as StoredChange) : null;
    const latest = change?.stamp === stamp ? applyDelta(work, change.delta) : work;
    return { ...latest, project: migrateDocument(latest.project, format) };
  }

  discard(id: string): void {
    removeIfPossible(this.file(id, 'json'));
    // A write that was killed has left a file with a longer name.
    for (const name of diskFiles.list(this.folder)) {
      if (name.startsWith(`${id}.`)) removeIfPossible(joinPath(this.folder, name));
    }
  }

  private keepWhole(id: string, work: UnsavedWork): WholeBackup {
    const [stamp, file] = [randomUUID(), new WatchedFiles()];
    this.write(id, 'work', { work, stamp, format: FORMAT_VERSION });
    file.watch(this.file(id, 'work'));
    return { work, stamp, file };
  }

  private write(id: string, extension: Extension, message: StoredWork | StoredChange): void {
    onDisk(this.folder, () => {
      makeFolder(this.folder);
      const bytes = Buffer.from(encodeMessage(message).buffer);
      patiently(() => writeFileAtomic.sync(this.file(id, extension), bytes));
    });
  }

  private file(id: string, extension: Extension): string {
    return joinPath(this.folder, `${id}.${extension}`);
  }
}
