// What a field of an object can be. Descriptors are plain data, so that a project can store its own.
import { LIMITS } from '../limits.ts';
import type { ElementKind, Reference, WordKind } from '../references/reference.ts';

interface Common {
  /** In the inspector. */
  label: string;
  /** A sentence for the manual. */
  description: string;
  /** The custom property in a Tiled map, where that is not the field's own name. */
  tiledName?: string;
  /** An object leaves the field out while it has its default. */
  optional?: true;
  /** What the inspector shows while the field is empty. */
  placeholder?: string;
  /** The inspector hides the field while both it and this other field are empty. */
  shownWith?: string;
  /** The inspector hides the field while this other one, which outweighs it, is filled. */
  hiddenBy?: string;
}

export interface FlagField extends Common {
  type: 'flag';
  default: boolean;
}

export interface NumberField extends Common {
  type: 'number';
  /** Null lets the field be empty. */
  default: number | null;
  /** A coordinate may have either sign, within the limit of a map. */
  bound?: 'above zero' | 'from zero up' | 'coordinate';
  min?: number;
  max?: number;
  whole?: true;
  unit?: string;
  /** The map shows it as a circle round the object. */
  drawnAs?: 'radius' | 'radius in cells';
}

export interface TextField extends Common {
  type: 'text';
  /** Several lines, or the path of a file. Left out, it is one line. */
  form?: 'lines' | 'file';
}

/** #rrggbb or #rrggbbaa. */
export interface ColorField extends Common {
  type: 'color';
}

/** A choice whose values are those of one of the project's enums. */
export interface EnumField extends Common {
  type: 'enum';
  enum: number;
  /** The object shows the picture of its value. */
  givesPicture?: true;
}

export interface PointField extends Common {
  type: 'point';
  /** How the map joins the points of a list. Left out, each has a line from the object. */
  drawnAs?: 'path' | 'loop';
  /** It lies in the middle of a cell of this size, in map units. */
  grid?: number;
}

/** An object of any scene, held as one value with its scene. */
export interface ReferenceField extends Common {
  type: 'reference';
  /** The object must have one of these types. Left out, any object will do. */
  objectTypes?: number[];
}

/** One word or a list of words, which match the other words of their kind. */
export interface WordField extends Common {
  type: 'word' | 'words';
  of: WordKind;
}

/** The first choice is the default. */
export interface ChoiceField extends Common {
  type: 'choice';
  choices: readonly { value: string; label: string }[];
}

/** An area type must be given. Any other element may be left empty. */
export interface ElementField extends Common {
  type: 'element';
  of: Exclude<ElementKind, 'state'>;
}

export interface ObjectField extends Common {
  type: 'object';
  /** The field that gives the object's scene. Without one, the object lies in the same scene and must be given. */
  sceneField?: string;
  /** The kind that the object must be of. */
  kind?: string;
}

/** Records with fields of their own. A record goes when an object that it must have is deleted. */
export interface ListField extends Common {
  type: 'list';
  fields: FieldTable;
}

export type Field =
  | FlagField
  | NumberField
  | TextField
  | ColorField
  | WordField
  | ChoiceField
  | EnumField
  | PointField
  | ElementField
  | ObjectField
  | ReferenceField
  | ListField;

/** By the name that the document and its files use, in the inspector's order. */
export type FieldTable = Readonly<Record<string, Field>>;

/** The values of any field table, for code that works from the descriptors. */
export type FieldValues = { readonly [name: string]: FieldValue | undefined };
export type FieldValue = boolean | number | string | null | string[] | FieldValues[];

type ElementValue<Of, Ref> = Of extends 'areaType' ? number : Of extends 'surface' ? number | null : Ref;

type ValueOf<F extends Field, Ref> = {
  flag: boolean;
  number: F extends { optional: true } ? number : F extends { default: null } ? number | null : number;
  text: string;
  color: string;
  word: string;
  words: string[];
  choice: F extends ChoiceField ? F['choices'][number]['value'] : never;
  element: F extends ElementField ? ElementValue<F['of'], Ref> : never;
  object: F extends { sceneField: string } ? Ref : number;
  list: F extends ListField ? ValuesOf<F['fields'], Ref>[] : never;
  // Only a designer's types have these, and their values have no static type.
  enum: never;
  point: never;
  reference: never;
}[F['type']];

/** The typed values of one field table. `Ref` is `string` where references have been turned into names. */
export type ValuesOf<Table extends FieldTable, Ref = Reference> = {
  -readonly [Name in keyof Table as Table[Name] extends { optional: true } ? never : Name]: ValueOf<Table[Name], Ref>;
} & {
  -readonly [Name in keyof Table as Table[Name] extends { optional: true } ? Name : never]?: ValueOf<Table[Name], Ref>;
};

/** Undefined for a field that must be given. */
export function defaultOf(field: Field): FieldValue | undefined {
  switch (field.type) {
    case 'flag':
    case 'number':
      return field.default;
    case 'text':
    case 'color':
    case 'word':
      return '';
    case 'enum':
    case 'point':
    case 'reference':
      return null;
    case 'words':
    case 'list':
      return [];
    case 'choice':
      return field.choices[0].value;
    case 'element':
      if (field.of === 'areaType') return undefined;
      return field.of === 'surface' ? null : '';
    case 'object':
      return field.sceneField ? '' : undefined;
  }
}

export function isDefault(field: Field, value: FieldValue | undefined): boolean {
  return value === undefined || (Array.isArray(value) ? !value.length : value === defaultOf(field));
}

/** What an object holds for the value: nothing, where an optional field has its default. */
export function storedValue(field: Field, value: FieldValue | undefined): FieldValue | undefined {
  if (field.optional) return isDefault(field, value) ? undefined : value;
  return value === undefined ? defaultOf(field) : value;
}

/** A value for each field of the table. A field for which `give` has nothing gets its default. */
export function valuesFrom(
  table: FieldTable,
  give: (field: Field, name: string) => FieldValue | undefined,
): FieldValues {
  const values: Record<string, FieldValue> = {};
  for (const name in table) {
    const value = storedValue(table[name], give(table[name], name));
    if (value !== undefined) values[name] = value;
  }
  return values;
}

type Bounds = Pick<NumberField, 'bound' | 'min' | 'max'>;

export function isWithinBound({ bound, min = -Infinity, max = Infinity }: Bounds, value: number): boolean {
  if (!bound) return value >= min && value <= max;
  if (bound === 'coordinate') return Math.abs(value) <= LIMITS.coordinate.most;
  return bound === 'above zero' ? value > 0 : value >= 0;
}

/** Follows "a number" in a sentence. */
export function numberRange({ bound, min, max }: Bounds): string {
  if (!bound)
    return max === undefined ? `from ${min} up` : min === undefined ? `up to ${max}` : `from ${min} to ${max}`;
  return bound === 'coordinate' ? `within ±${LIMITS.coordinate.most.toLocaleString('en-US')}` : bound;
}

export function isReference(value: FieldValue | undefined): value is Reference {
  return typeof value === 'number' || typeof value === 'string';
}

export function wordsIn(value: FieldValue | undefined): string[] {
  return Array.isArray(value) && value.every((word) => typeof word === 'string') ? value : [];
}

export function recordsIn(value: FieldValue | undefined): FieldValues[] {
  return Array.isArray(value) && value.every((record) => typeof record === 'object') ? value : [];
}
