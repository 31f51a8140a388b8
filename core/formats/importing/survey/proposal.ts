import type { ImportRule } from '../../../scene/import-rules.ts';

export interface Proposal {
  rule: ImportRule;
  /** A sentence that tells the designer why. */
  reason: string;
}

/** Whether more than half of the items pass. A game's data always has a few exceptions. */
export function most<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}
