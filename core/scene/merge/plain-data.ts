import type { Versions } from './types.ts';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** Undefined for what is no record. Inherited names such as `constructor` are not fields. */
export function fieldOf(owner: unknown, key: string): unknown {
  return isFields(owner) && Object.hasOwn(owner, key) ? owner[key] : undefined;
}

export function mapVersions<From, To>(versions: Versions<From>, change: (value: From) => To): Versions<To> {
  const { base, ours, theirs } = versions;
  return { base: base === undefined ? undefined : change(base), ours: change(ours), theirs: change(theirs) };
}

/** Compares by content. The order of keys does not count, and an undefined field is a missing one. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint32Array && b instanceof Uint32Array) {
    for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
    return a.length === b.length;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!isEqual(a[key], fieldOf(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** Whether the two sides changed the value in different ways. */
export function isConflict({ base, ours, theirs }: Versions): boolean {
  return !isEqual(base, theirs) && !isEqual(base, ours) && !isEqual(ours, theirs);
}

/** Text that is the same for equal values. */
export function contentKey(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isFields(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** `next`, built from the parts of `old` wherever they are equal. The bake and undo tell what changed by identity. */
export function sharedWith<T>(old: unknown, next: T): T {
  // Each branch gives a value that is equal to `next`.
  if (isEqual(old, next)) return old as T;
  if (Array.isArray(old) && Array.isArray(next)) {
    const byId = new Map(old.map((element, index) => [fieldOf(element, 'id') ?? `${index}`, element]));
    return next.map((element, index) => sharedWith(byId.get(fieldOf(element, 'id') ?? `${index}`), element)) as T;
  }
  if (!isFields(old) || !isFields(next)) return next;
  return Object.fromEntries(
    Object.entries(next).map(([key, value]) => [key, sharedWith(fieldOf(old, key), value)]),
  ) as T;
}
