// A field of a designer's type: one of the descriptors in kinds/field.ts, with an id and a name that can change.
import type {
  ColorField,
  EnumField,
  Field,
  FlagField,
  NumberField,
  PointField,
  ReferenceField,
  TextField,
} from '../kinds/field.ts';
import type { Named } from '../references/reference.ts';
import { isEnumChoice, isObjectLink, isPoint, type TypedValue, type WithValues } from './values.ts';

type Settings<F extends Field, Keys extends keyof F = never> = Pick<F, 'type' | Keys>;

/** The descriptors that a designer can choose from, with the settings that a project stores. */
export type FieldSettings =
  | Settings<FlagField>
  | Settings<NumberField, 'min' | 'max' | 'whole' | 'unit' | 'drawnAs'>
  | Settings<TextField, 'form'>
  | Settings<ColorField>
  | Settings<EnumField, 'enum' | 'givesPicture'>
  | Settings<PointField, 'drawnAs' | 'grid'>
  | Settings<ReferenceField, 'objectTypes'>;

/** What a designer's field has whatever it holds. Its id is unique in its type. */
export interface FieldBasics extends Named {
  description?: string;
  /** Read it through `fieldDefault`. */
  default?: TypedValue;
  /** The level checks warn of an object that leaves it empty. */
  required?: true;
  /** It holds any number of values, within these bounds. */
  list?: { min?: number; max?: number };
}

export type TypeField = FieldBasics & FieldSettings;

/** The descriptor of the field's value, or of each value of a list, as a built-in kind would have it. */
export function descriptorOf(field: TypeField): Field {
  const common = { label: field.name, description: field.description ?? '' };
  if (field.type === 'flag') return { ...field, ...common, default: false };
  return field.type === 'number' ? { ...field, ...common, default: null } : { ...field, ...common };
}

const FORMS: Record<FieldSettings['type'], (value: unknown) => boolean> = {
  flag: (value) => typeof value === 'boolean',
  number: (value) => typeof value === 'number',
  text: (value) => typeof value === 'string',
  color: (value) => typeof value === 'string',
  enum: isEnumChoice,
  point: isPoint,
  reference: isObjectLink,
};

/** False for a value that was set on one branch while another gave the field a new type. */
export function fitsField(field: TypeField, value: TypedValue): boolean {
  if (field.list) return Array.isArray(value) && value.every(FORMS[field.type]);
  return value === null ? field.type !== 'flag' : FORMS[field.type](value);
}

export function fieldDefault(field: TypeField): TypedValue {
  if (field.default !== undefined && fitsField(field, field.default)) return field.default;
  return field.list ? [] : field.type === 'flag' ? false : null;
}

/** The object's own value, or else the default. */
export function fieldValue({ values }: WithValues, field: TypeField): TypedValue {
  const own = values?.[field.id];
  return own !== undefined && fitsField(field, own) ? own : fieldDefault(field);
}
