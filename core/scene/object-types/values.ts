// What objects hold for the fields of their type. A value shows by its form what it is, since a scene's file is read,
// walked and merged without the project that has the types.
import type { Point } from '../../geometry/point.ts';
import type { Reference } from '../references/reference.ts';

export interface EnumChoice {
  enumValue: number;
}

export interface ObjectLink {
  object: number;
  /** Left out for an object of the same scene. */
  scene?: Reference;
}

/** A point counts from its object's origin and turns with the object, as the points of a polygon do. */
export type SingleValue = boolean | number | string | EnumChoice | Point | ObjectLink;

/** Null is empty. */
export type TypedValue = SingleValue | SingleValue[] | null;

/** By field id. A field that is left out has its default. */
export type TypedValues = Record<number, TypedValue>;

export interface WithValues {
  /** For the fields of its type. Read them through `fieldValue`. */
  values?: TypedValues;
}

const has = (value: unknown, key: string) => typeof value === 'object' && value !== null && key in value;

export const isEnumChoice = (value: unknown): value is EnumChoice => has(value, 'enumValue');
export const isPoint = (value: unknown): value is Point => has(value, 'x');
export const isObjectLink = (value: unknown): value is ObjectLink => has(value, 'object');

export function itemsOf(value: TypedValue | undefined): SingleValue[] {
  return Array.isArray(value) ? value : value === null || value === undefined ? [] : [value];
}

/** An item that changes to null leaves a list, and empties any other field. An unchanged value is shared. */
export function mapItems(value: TypedValue, change: (item: SingleValue) => SingleValue | null): TypedValue {
  if (!Array.isArray(value)) return value === null ? null : change(value);
  const changed = value.map(change);
  return changed.every((item, index) => item === value[index]) ? value : changed.filter((item) => item !== null);
}

/** As `mapItems`, for all of an object's own values. */
export function mapOwnItems<Owner extends WithValues>(
  owner: Owner,
  change: (item: SingleValue, fieldId: number) => SingleValue | null,
): Owner {
  let { values } = owner;
  for (const [id, value] of Object.entries(values ?? {})) {
    const next = mapItems(value, (item) => change(item, Number(id)));
    if (next !== value) values = { ...values, [id]: next };
  }
  return values === owner.values ? owner : { ...owner, values };
}
