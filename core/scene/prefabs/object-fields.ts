// An object's fields, at the size at which an instance overrides them.
import { fieldOf, isFields } from '../merge/plain-data.ts';
import type { SceneObject } from '../objects.ts';
import { withFields } from '../sharing.ts';

/** A field of the object, or a part of one: `['rotation']`, `['role', 'key']`, `['properties', 'loot']`. */
export type FieldPath = readonly [field: string, part?: string];

/** Placing an object rounds its coordinates to millionths. That must not count as an override. */
const ROUNDING = 1e-5;

/** These mean something only together, so the first stands for the others. */
const TOGETHER: Record<string, string[][]> = {
  '': [['x', 'y']],
  role: [['target', 'scene', 'x', 'y', 'column', 'row']],
};

const groupOf = (owner: string, key: string) => TOGETHER[owner]?.find((group) => group.includes(key)) ?? [key];

/** Equal by content, but for rounding. */
export function isNear(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < ROUNDING;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => isNear(each, b[at]));
  return isFields(a) && isFields(b) && !differingKeys(a, b).length;
}

function differingKeys(a: object, b: object): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => !isNear(fieldOf(a, key), fieldOf(b, key)));
}

/** Undefined for a field that has no parts. */
function partsOf(object: SceneObject, field: string): object | undefined {
  if (field === 'properties') return Object.fromEntries(object.properties.map((each) => [each.name, each]));
  const value = fieldOf(object, field) ?? (field === 'values' ? {} : undefined);
  return isFields(value) ? value : undefined;
}

const leaders = (owner: string, keys: string[]) => [...new Set(keys.map((key) => groupOf(owner, key)[0]))];

/** The id does not count. A shape or a role of another kind differs as a whole. */
export function differingFields(a: SceneObject, b: SceneObject): FieldPath[] {
  return leaders('', differingKeys({ ...a, id: 0 }, { ...b, id: 0 })).flatMap((field): FieldPath[] => {
    const [ours, theirs] = [partsOf(a, field), partsOf(b, field)];
    const hasOtherKind = field !== 'properties' && fieldOf(ours, 'kind') !== fieldOf(theirs, 'kind');
    if (!ours || !theirs || hasOtherKind) return [[field]];
    return leaders(field, differingKeys(ours, theirs)).map((part) => [field, part]);
  });
}

export function overlap([field, part]: FieldPath, [otherField, otherPart]: FieldPath): boolean {
  return field === otherField && (part === undefined || otherPart === undefined || part === otherPart);
}

export function valueAt(object: SceneObject, [field, part]: FieldPath): unknown {
  return part === undefined ? fieldOf(object, field) : fieldOf(partsOf(object, field), part);
}

const picked = (from: unknown, keys: string[]) => Object.fromEntries(keys.map((key) => [key, fieldOf(from, key)]));

/** The object with one field as `from` has it. */
export function withFieldOf(object: SceneObject, from: SceneObject, [field, part]: FieldPath): SceneObject {
  if (part === undefined) return withFields(object, picked(from, groupOf('', field)));
  const parts = withFields(partsOf(object, field) ?? {}, picked(partsOf(from, field), groupOf(field, part)));
  if (field === 'properties') return withFields(object, picked({ properties: Object.values(parts) }, [field]));
  return withFields(object, picked({ [field]: Object.keys(parts).length ? parts : undefined }, [field]));
}
