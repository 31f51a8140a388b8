// Files that say "this process is at work here". The name tells whose each is, so one that a crash left counts for nothing.
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import { joinPath } from '../../core/formats/paths.ts';
import { diskFiles, ifPossible, onDisk, removeIfPossible, statOf, systemCode } from './disk.ts';

/** How long a claim lasts unless it is renewed. This ends one of another machine, or whose process id is used again. */
export const LEASE_MILLISECONDS = 30_000;

const MACHINE = createHash('sha256').update(os.hostname()).digest('hex').slice(0, 8);
/** The first release named its temporary files by a UUID, which reads as a name of another machine. */
const OWNED_NAME = /^([\da-f]{8})-([\da-f]+)-[\da-f-]{12,}$/;

/** The names of this process's claims. */
const held = new Set<string>();

/** A name that no other file has, and that tells which process made it. */
export function ownedName(): string {
  return `${MACHINE}-${process.pid}-${randomBytes(6).toString('hex')}`;
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    // It belongs to another user.
    return systemCode(error) === 'EPERM';
  }
}

function isInUse(file: string, [name, machine, processId]: RegExpExecArray): boolean {
  if (machine === MACHINE && Number(processId) === process.pid) return held.has(name);
  if (machine === MACHINE && !isRunning(Number(processId))) return false;
  const renewed = ifPossible(() => statOf(file))?.mtimeMs ?? 0;
  return Math.abs(Date.now() - renewed) < LEASE_MILLISECONDS;
}

/** Of the files named `prefix` and an owned name, removes those whose owner has gone, and returns the others. */
export function sweepOwnedFiles(folder: string, prefix: string): string[] {
  const inUse: string[] = [];
  for (const name of diskFiles.list(folder)) {
    const owned = name.startsWith(prefix) && OWNED_NAME.exec(name.slice(prefix.length));
    if (!owned) continue;
    const file = joinPath(folder, name);
    if (isInUse(file, owned)) inUse.push(file);
    else removeIfPossible(file);
  }
  return inUse;
}

export class Claim {
  private readonly name = ownedName();
  readonly file: string;

  constructor(folder: string, prefix: string) {
    this.file = joinPath(folder, prefix + this.name);
    onDisk(folder, () => fs.closeSync(fs.openSync(this.file, 'wx')));
    held.add(this.name);
    // A network drive would give the file the time of its own clock.
    this.renew();
  }

  /** False if the claim has run out and been removed. */
  renew(): boolean {
    ifPossible(() => fs.utimesSync(this.file, new Date(), new Date()));
    return fs.existsSync(this.file);
  }

  release(): void {
    held.delete(this.name);
    removeIfPossible(this.file);
  }
}
