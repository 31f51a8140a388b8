// Decides which elements of a list's three versions are the same element.
import { identityOf } from './field-rules.ts';
import { contentKey, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';

/** A list's elements in order, each under a key that means the same element in every version. */
export type KeyedList = Map<string, unknown>;

/** Equal keys are numbered, so that each is unique. */
function keyedBy(list: readonly unknown[], keyOf: (element: unknown) => string | undefined): KeyedList {
  const counts = new Map<string | undefined, number>();
  return new Map(
    list.map((element) => {
      const key = keyOf(element);
      const count = counts.get(key) ?? 0;
      counts.set(key, count + 1);
      return [`${count} ${key}`, element];
    }),
  );
}

/** A new element that stands where one of the base has gone is taken as a change to that one. */
function matchedByPlace(base: KeyedList, side: KeyedList): KeyedList {
  const goneAfter = new Map<string, string[]>([['', []]]);
  let previous = '';
  for (const key of base.keys()) {
    if (side.has(key)) {
      previous = key;
      goneAfter.set(key, []);
    } else goneAfter.get(previous)?.push(key);
  }
  previous = '';
  return new Map(
    [...side].map(([key, element]) => {
      if (!base.has(key)) return [goneAfter.get(previous)?.shift() ?? key, element];
      previous = key;
      return [key, element];
    }),
  );
}

/** By id or name where the elements have one. If not, by content and then by place. */
export function keyLists(lists: Versions<unknown[]>): { keyed: Versions<KeyedList>; hasIdentity: boolean } {
  const all = [lists.base ?? [], lists.ours, lists.theirs];
  const hasIdentity = all.every((list) => list.every((element) => identityOf(element) !== undefined));
  const keyed = mapVersions(lists, (list) => keyedBy(list, hasIdentity ? identityOf : contentKey));
  const { base, ours, theirs } = keyed;
  if (hasIdentity || !base) return { keyed, hasIdentity };
  return { keyed: { base, ours: matchedByPlace(base, ours), theirs: matchedByPlace(base, theirs) }, hasIdentity };
}
