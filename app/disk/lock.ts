// One writer at a time in a folder. Each makes a claim and then looks for others, so at most one finds itself alone.
// The lock libraries in pure JavaScript renew on a timer, which cannot fire during a save: a save never yields.
import { InputError } from '../../core/errors.ts';
import { Claim, LEASE_MILLISECONDS, sweepOwnedFiles } from './claims.ts';
import { pause } from './disk.ts';

const PREFIX = '.polku-lock-';
/** Each pause is a random share of this, so that two writers do not keep meeting. */
const LONGEST_PAUSE_MILLISECONDS = 40;

export function isLocked(folder: string): boolean {
  return sweepOwnedFiles(folder, PREFIX).length > 0;
}

function takeLock(folder: string): Claim {
  // A whole lease, so that a crash on another machine only delays the write.
  for (let waited = 0; waited <= LEASE_MILLISECONDS; ) {
    if (!isLocked(folder)) {
      const claim = new Claim(folder, PREFIX);
      if (sweepOwnedFiles(folder, PREFIX).every((file) => file === claim.file)) return claim;
      claim.release();
    }
    const milliseconds = Math.random() * LONGEST_PAUSE_MILLISECONDS;
    pause(milliseconds);
    waited += milliseconds;
  }
  throw new InputError(`${folder}: Another Polku is writing here. Try again when it has finished.`);
}

/** Call it before each write. It throws if the process has stood still for so long that another took the lock. */
export type RenewLock = () => void;

/** Waits for other writers, and keeps them waiting during `work`. The folder must exist. */
export function withLock<T>(folder: string, work: (renewLock: RenewLock) => T): T {
  const claim = takeLock(folder);
  try {
    return work(() => {
      if (!claim.renew()) throw new InputError(`${folder}: Another Polku took over the writing here. Try again.`);
    });
  } finally {
    claim.release();
  }
}
