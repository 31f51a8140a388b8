// The fields that a rule gives a role, as the kind's descriptor says.
import { InputError, unknownName } from '../../../errors.ts';
import { CONDITIONS, type ImportRule } from '../../../scene/import-rules.ts';
import {
  defaultOf,
  type Field,
  type FieldTable,
  type FieldValue,
  type FieldValues,
  isWithinBound,
  numberRange,
  valuesFrom,
} from '../../../scene/kinds/field.ts';
import { KIND_NAMES, type KindName } from '../../../scene/kinds/kinds.ts';
import type { Json } from '../../../scene/properties.ts';
import { foldName } from '../../paths.ts';
import { numberFrom, switchFrom, wrongValue } from '../../syntax/fields.ts';
import { isRecord } from '../../syntax/record.ts';
import { placeholdersIn } from './pattern.ts';

type Given = Readonly<Record<string, Json | undefined>>;

/** The words for `is`, with the two kinds that rules call by a plainer name first. */
export const OUTCOMES = new Map<string, KindName>([
  ['solid', 'collider'],
  ['nothing', 'none'],
  ...KIND_NAMES.map((kind) => [kind, kind] as const),
]);

export function kindOf({ is }: Pick<ImportRule, 'is'>): KindName {
  const kind = OUTCOMES.get(foldName(is.trim()));
  if (kind) return kind;
  const known = [...OUTCOMES.keys()].filter((word) => word !== 'collider' && word !== 'none');
  throw wrongValue('is', `one of ${known.join(', ')}`, is);
}

/** A field that has the name of a condition goes by its name in Tiled. */
export function ruleFieldName(field: Field, name: string): string {
  return CONDITIONS.some((condition) => condition === name) ? (field.tiledName ?? name) : name;
}

/** The value that a text stands for. An element or an object stays a name. */
export function parseField(field: Field, key: string, text: string): FieldValue {
  const refuse = (expected: string) => {
    throw wrongValue(key, expected, text);
  };
  switch (field.type) {
    case 'flag':
      return switchFrom(text) ?? refuse('true or false');
    case 'number': {
      const number = numberFrom(text);
      return number !== undefined && isWithinBound(field, number) ? number : refuse(`a number ${numberRange(field)}`);
    }
    case 'words':
      return text.split(',').flatMap((word) => word.trim() || []);
    case 'choice': {
      const values = field.choices.map(({ value }) => value);
      return values.find((value) => foldName(value) === foldName(text)) ?? refuse(values.join(' or '));
    }
    case 'object':
      return field.sceneField ? text : /^\d{1,9}$/.test(text) ? Number(text) : refuse("an object's id");
    default:
      return text;
  }
}

/** '' for a field that is left out. */
export function templateOf(field: Field, key: string, given: Json | undefined): string {
  const items = field.type === 'words' && Array.isArray(given) ? given : [given ?? ''];
  if (items.some((item) => typeof item === 'object')) throw wrongValue(key, 'text, a number, true or false', given);
  return items.join(',').trim();
}

function recordsOf(key: string, given: Json | undefined): Given[] {
  const records = given ?? [];
  if (Array.isArray(records) && records.every(isRecord)) return records;
  throw wrongValue(key, 'a list of sets of fields', given);
}

/** Refuses what is wrong whatever the map. `others` are the keys that may stand beside the fields. */
export function checkFields(table: FieldTable, given: Given, others: readonly string[] = []): void {
  const fields = new Map(Object.entries(table).map(([name, field]) => [ruleFieldName(field, name), field]));
  const known = [...others, ...fields.keys()];
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) throw unknownName('condition or field', unknown, known);
  for (const [key, field] of fields) {
    if (field.type === 'list') {
      for (const record of recordsOf(key, given[key])) checkFields(field.fields, record);
      continue;
    }
    const template = templateOf(field, key, given[key]);
    if (!template && defaultOf(field) === undefined) throw new InputError(`"${key}" is missing.`);
    if (template && !placeholdersIn(template).length) parseField(field, key, template);
  }
}

/** Null if `read` has nothing for a field that must be given. A record of a list is then left out. */
export function readFields(
  table: FieldTable,
  given: Given,
  read: (field: Field, key: string, template: string) => FieldValue | undefined,
): FieldValues | null {
  const values = valuesFrom(table, (field, name) => {
    const key = ruleFieldName(field, name);
    if (field.type === 'list') {
      return recordsOf(key, given[key])
        .map((record) => readFields(field.fields, record, read))
        .filter((record) => record !== null);
    }
    const template = templateOf(field, key, given[key]);
    return template ? read(field, key, template) : undefined;
  });
  return Object.entries(table).every(([name, field]) => name in values || field.optional) ? values : null;
}
