// Edits share what they leave alone, so that undo and the bake can tell what changed by identity.
import { sameItems } from '../same-items.ts';

/** The list after `change` on each element, or the same list when no element changed. */
export function mapShared<T>(elements: T[], change: (element: T) => T): T[] {
  const changed = elements.map(change);
  return sameItems(changed, elements) ? elements : changed;
}

/** As `mapShared`, but an element that changes to null is left out. */
export function mapOrDrop<T>(elements: T[], change: (element: T) => T | null): T[] {
  const changed = elements.map(change).filter((element): element is T => element !== null);
  return sameItems(changed, elements) ? elements : changed;
}

/** As `mapOrDrop`, for a list that is a set: elements that have become the same are kept once. */
export function mapSet<T>(elements: T[], change: (element: T) => T | null): T[] {
  const changed = mapOrDrop(elements, change);
  return changed === elements ? elements : [...new Set(changed)];
}

/** The owner with some fields set, or the owner itself when they have those values already. Undefined removes one. */
export function withFields<Owner extends object>(owner: Owner, fields: Partial<NoInfer<Owner>>): Owner {
  const changes = Object.entries(fields).filter(([key, value]) => Reflect.get(owner, key) !== value);
  if (!changes.length) return owner;
  const changed = { ...owner, ...fields };
  for (const [key, value] of Object.entries(fields)) if (value === undefined) Reflect.deleteProperty(changed, key);
  return changed;
}
