import { sameItems } from '../../same-items.ts';
import { freeName } from '../edits/names.ts';
import type { Named } from '../references/reference.ts';
import type { Cursor, MergeValue } from './cursor.ts';
import { isOneElement } from './field-rules.ts';
import { keyLists } from './list-keys.ts';
import { mergeOrder } from './order.ts';
import { fieldOf, groupBy, mapVersions } from './plain-data.ts';
import { spareId } from './spare-id.ts';
import { atElement } from './subjects.ts';
import type { Versions } from './types.ts';
import { mergeWhole } from './whole.ts';

function isNamed(element: unknown): element is Named {
  return typeof fieldOf(element, 'id') === 'number' && typeof fieldOf(element, 'name') === 'string';
}

/** The elements of theirs whose id ours has given to something else. */
export function clashingElements<T extends Named>({ base = [], ours, theirs }: Versions<readonly T[]>): T[] {
  if (theirs === base || theirs === ours) return [];
  const inBase = new Set(base.map(({ id }) => id));
  const added = new Map(ours.filter(({ id }) => !inBase.has(id)).map((element) => [element.id, element]));
  return theirs.filter((element) => added.has(element.id) && !isOneElement(added.get(element.id), element));
}

export function idsIn({ base = [], ours, theirs }: Versions<readonly { id: number }[]>): Set<number> {
  return new Set([...base, ...ours, ...theirs].map(({ id }) => id));
}

/** For elements that nothing refers to, such as a tile's shapes. `clashes.ts` has already separated the others. */
function withClashesSeparated(lists: Versions<unknown[]>, at: Cursor): Versions<unknown[]> {
  const named = mapVersions(lists, (list) => list.filter(isNamed));
  const taken = idsIn(named);
  const renumbered = new Map<unknown, Named>();
  for (const element of clashingElements(named)) {
    const beside = { ...element, id: spareId(element, taken) };
    renumbered.set(element, beside);
    atElement(at, beside).keptBeside();
  }
  return renumbered.size ? { ...lists, theirs: lists.theirs.map((each) => renumbered.get(each) ?? each) } : lists;
}

/** Games look elements up by name. Where the merge has brought two of one name together, theirs gets a number. */
function withUniqueNames(merged: unknown[], lists: Versions<unknown[]>, at: Cursor): unknown[] {
  const { ours, theirs } = mapVersions(lists, (list) => list.filter(isNamed));
  const has = (side: Named[], { id, name }: Named) => side.some((each) => each.id === id && each.name === name);
  const all = merged.filter(isNamed);
  const namesakes = groupBy(all, ({ name }) => name.trim().toLowerCase());
  return merged.map((element) => {
    if (!isNamed(element) || !element.name) return element;
    const group = namesakes.get(element.name.trim().toLowerCase()) ?? [];
    if (group.length < 2 || has(ours, element) || group.every((each) => has(theirs, each))) return element;
    const renamed = { ...element, name: freeName(all, element.name) };
    all.push(renamed);
    const here = atElement(at, element);
    here.note(
      'conflict',
      `${here.title} of ${at.sideName('theirs')} is now "${renamed.name}", since its name was taken.`,
    );
    return renamed;
  });
}

function atEntry(at: Cursor, key: string, element: unknown): Cursor {
  if (isNamed(element)) return atElement(at, element);
  const name = fieldOf(element, 'name');
  return at.entry(key, typeof name === 'string' ? `"${name}"` : undefined);
}

export function mergeLists(given: Versions<unknown[]>, at: Cursor, mergeValue: MergeValue): unknown[] {
  const lists = withClashesSeparated(given, at);
  const { keyed, hasIdentity } = keyLists(lists);
  const merged = new Map<string, unknown>();
  for (const key of new Set([...keyed.ours.keys(), ...keyed.theirs.keys()])) {
    const versions = mapVersions(keyed, (list) => list.get(key));
    const here = atEntry(at, key, versions.ours ?? versions.theirs);
    const element = hasIdentity ? mergeValue(versions, here) : mergeWhole(versions, here);
    if (element !== undefined) merged.set(key, element);
  }
  const orders = mapVersions(keyed, (list) => [...list.keys()]);
  const ordered = mergeOrder(orders, (key) => merged.has(key), at).map((key) => merged.get(key));
  const list = withUniqueNames(ordered, lists, at);
  return sameItems(list, lists.ours) ? lists.ours : list;
}
