import fs from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { joinPath, stemOf } from '../../core/formats/paths.ts';
import { within } from '../../core/formats/text.ts';
import type { Origin, RecoveryOffer } from '../../core/protocol/calls.ts';
import { decodeMessage, encodeMessage } from '../../core/protocol/message.ts';
import type { Project } from '../../core/scene/project.ts';
import { diskFiles, onDisk, removeIfPossible } from '../disk/disk.ts';
import type { Fingerprint } from '../disk/project-folder.ts';
import type { ImageEntry } from './images.ts';
import { readStateFile, writeStateFile } from './state-file.ts';

export interface UnsavedWork {
  project: Project;
  images: ImageEntry[];
  /** Of the files that the edits were made on, so that a save after a restore still notices a later git pull. */
  fingerprint: Fingerprint;
}

const storedOffer: z.ZodType<Omit<RecoveryOffer, 'id'>> = z.object({
  projectName: z.string(),
  time: z.number(),
  origin: z.union([
    z.object({ kind: z.enum(['folder', 'import']), path: z.string() }),
    z.object({ kind: z.literal('sample'), name: z.string() }),
    z.object({ kind: z.literal('new') }),
  ]),
});

/**
 * A folder of unsaved work. Each run of the editor writes under an id of its own, so that work which has been
 * offered but not yet answered is never overwritten. The offer is a small file apart, to keep listing cheap.
 */
export class RecoveryStore {
  constructor(private readonly folder: string) {}

  /** Newest first. */
  offers(): RecoveryOffer[] {
    const ids = diskFiles.list(this.folder).flatMap((name) => (name.endsWith('.json') ? [stemOf(name)] : []));
    const offers = ids.flatMap((id) => {
      const offer = readStateFile(this.file(id, 'json'), storedOffer);
      return offer ? [{ ...offer, id }] : [];
    });
    return offers.sort((a, b) => b.time - a.time);
  }

  keep(id: string, origin: Origin, work: UnsavedWork): void {
    onDisk(this.folder, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      writeFileAtomic.sync(this.file(id, 'work'), Buffer.from(encodeMessage(work).buffer));
    });
    writeStateFile(this.file(id, 'json'), { projectName: work.project.name, time: Date.now(), origin });
  }

  read(id: string): UnsavedWork {
    const file = this.file(id, 'work');
    const bytes = onDisk(file, () => fs.readFileSync(file));
    return within(file, () => decodeMessage(bytes) as UnsavedWork);
  }

  discard(id: string): void {
    removeIfPossible(this.file(id, 'json'));
    removeIfPossible(this.file(id, 'work'));
  }

  private file(id: string, extension: 'json' | 'work'): string {
    return joinPath(this.folder, `${id}.${extension}`);
  }
}
