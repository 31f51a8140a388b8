import { randomUUID } from 'node:crypto';
import type { Origin } from '../../core/protocol/calls.ts';
import { type Claim, LEASE_MILLISECONDS } from '../disk/claims.ts';
import { ifPossible } from '../disk/disk.ts';
import type { RecoveryStore, UnsavedWork, WholeBackup } from './recovery.ts';

const RENEW_MILLISECONDS = LEASE_MILLISECONDS / 6;

interface Place {
  store: RecoveryStore;
  id: string;
}

/** The backup of one open project. While its page is connected it is claimed, and so is offered to nobody. */
export class Backup {
  /** Where it lies. Restored work stays under its old id until the next backup. */
  private place: Place | null = null;
  private whole: WholeBackup | null = null;
  private claim: Claim | null = null;
  private renewedAt = 0;
  private connections = 0;

  /** No other page ever writes under this id. */
  constructor(readonly id: string = randomUUID()) {}

  /** Takes on a backup that is on disk already. */
  adopt(store: RecoveryStore, id: string): void {
    this.moveTo({ store, id });
  }

  keep(store: RecoveryStore, origin: Origin, work: UnsavedWork): void {
    const former = this.place;
    const staysInPlace = former?.id === this.id && former.store.folder === store.folder;
    this.whole = store.keep(this.id, origin, work, staysInPlace ? this.whole : null);
    if (staysInPlace) return;
    this.moveTo({ store, id: this.id });
    former?.store.discard(former.id);
  }

  drop(): void {
    this.place?.store.discard(this.place.id);
    this.moveTo(null);
    this.whole = null;
  }

  /** Call when the page connects. Returns the function to call when it has gone. */
  connect(): () => void {
    this.connections++;
    this.renewClaim();
    return () => {
      this.connections--;
      if (!this.connections) this.releaseClaim();
    };
  }

  /** Call often while the page is connected. */
  renewClaim(): void {
    const { place } = this;
    if (!place || !this.connections || (this.claim && Date.now() - this.renewedAt < RENEW_MILLISECONDS)) return;
    this.renewedAt = Date.now();
    if (this.claim?.renew()) return;
    this.releaseClaim();
    this.claim = ifPossible(() => place.store.claim(place.id));
  }

  private moveTo(place: Place | null): void {
    this.releaseClaim();
    this.place = place;
    this.renewClaim();
  }

  private releaseClaim(): void {
    this.claim?.release();
    this.claim = null;
  }
}
