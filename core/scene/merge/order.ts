import { sameItems } from '../../same-items.ts';
import type { Cursor } from './cursor.ts';
import type { Versions } from './types.ts';

/** Whether the keys that both lists have stand in another order. */
function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const [inBefore, inAfter] = [new Set(before), new Set(after)];
  return !sameItems(
    before.filter((key) => inAfter.has(key)),
    after.filter((key) => inBefore.has(key)),
  );
}

/** The order of `leader`. A key that only `other` has comes before the shared key that follows it there. */
function interleave(leader: readonly string[], other: readonly string[]): string[] {
  const inLeader = new Set(leader);
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const key of other) {
    if (!inLeader.has(key)) waiting.push(key);
    else if (waiting.length) {
      before.set(key, waiting);
      waiting = [];
    }
  }
  return [...leader.flatMap((key) => [...(before.get(key) ?? []), key]), ...waiting];
}

/** Orders the keys that are kept. The side that reordered the list leads, and if both did, that is a conflict. */
export function mergeOrder(orders: Versions<string[]>, isKept: (key: string) => boolean, at: Cursor): string[] {
  const [base, ours, theirs] = [orders.base ?? [], orders.ours.filter(isKept), orders.theirs.filter(isKept)];
  if (!isReordered(ours, theirs)) return interleave(ours, theirs);
  const [oursMoved, theirsMoved] = [isReordered(base, ours), isReordered(base, theirs)];
  let leader = oursMoved ? 'ours' : 'theirs';
  if (oursMoved === theirsMoved) leader = at.settle({ what: `the order of ${at.title}` });
  else if (theirsMoved) at.with({ words: [`order of ${at.position.words.at(-1)}`] }).took('changed');
  return leader === 'ours' ? interleave(ours, theirs) : interleave(theirs, ours);
}
