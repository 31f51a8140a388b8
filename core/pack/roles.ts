// An object's role in a pack, in both directions. A field lies in the schema's field of the same name, and the kind's
// descriptor says how to read it. References are written as names, since that is how games know things.
import type { Builder, Offset } from 'flatbuffers';
import {
  defaultOf,
  type Field,
  type FieldTable,
  type FieldValue,
  type FieldValues,
  recordsIn,
  valuesFrom,
  wordsIn,
} from '../scene/kinds/field.ts';
import { KINDS, newRole, type Role, valuesOf } from '../scene/kinds/kinds.ts';
import type { SceneObject } from '../scene/objects.ts';
import type { ObjectReference } from '../scene/references/reference.ts';
import { ROLE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { readList, required } from './read-values.ts';
import { writeList, writeText, writeTexts } from './write-values.ts';

export type SpellRole = (object: SceneObject) => Role<string>;
/** Hears the name of each object that a role refers to by id. An empty scene is the role's own. */
export type TargetListener = (target: ObjectReference, name: string) => void;

/** The fields that the schema has under another name. */
const STORED_NAMES: Partial<Record<string, string>> = { requires: 'key', activities: 'tags' };
/** A choice of two, which the schema has as a flag that is named after the first. */
const STORED_AS_FLAG = 'expect';
/** The schema's table for the records of each list. */
const RECORD_TABLES: Partial<Record<string, [name: string, table: object]>> = {
  edges: ['WaypointEdge', stored.WaypointEdge],
};

const capitalised = (name: string) => name[0].toUpperCase() + name.slice(1);

/** Calls a generated accessor by its name. A test writes and reads every field of every kind. */
function call(owner: object, name: string, ...given: unknown[]): unknown {
  const accessor: unknown = Reflect.get(owner, name);
  if (typeof accessor !== 'function') throw new Error(`The pack's schema has no field for ${name}.`);
  return Reflect.apply(accessor, owner, given);
}

function readField(table: object, name: string, field: Field, onTarget?: TargetListener): FieldValue | undefined {
  const key = STORED_NAMES[name] ?? name;
  const each = <T>(read: (element: NonNullable<unknown>) => T) =>
    readList(Number(call(table, `${key}Length`)), (index) => call(table, key, index) ?? null, read);
  switch (field.type) {
    case 'flag':
      return Boolean(call(table, key));
    case 'number':
      return field.default === null && !call(table, `has${capitalised(key)}`) ? null : Number(call(table, key));
    case 'words':
      return each(String);
    case 'list':
      return each((record) => readFields(record, field.fields));
    case 'choice':
      if (name !== STORED_AS_FLAG) return field.choices.find(({ value }) => value === call(table, key))?.value;
      return field.choices[call(table, field.choices[0].value) ? 0 : 1].value;
    case 'element':
      return defaultOf(field) === ''
        ? String(call(table, key))
        : Number(call(table, key)) || (defaultOf(field) === null ? null : 0);
    case 'object': {
      if (!field.sceneField) return Number(call(table, key));
      const [id, label] = [Number(call(table, `${key}Id`)), String(call(table, key))];
      if (id) onTarget?.({ scene: String(call(table, field.sceneField)), object: id }, label);
      return id || label;
    }
    default:
      return String(call(table, key));
  }
}

function readFields(table: object, fields: FieldTable, onTarget?: TargetListener): FieldValues {
  return valuesFrom(fields, (field, name) => readField(table, name, field, onTarget));
}

export function readRole(role: stored.Role, onTarget?: TargetListener): Role {
  const kind = required(ROLE_KINDS.at(role.kind()));
  return newRole(kind, readFields(role, KINDS[kind].fields, onTarget));
}

type Cell = [key: string, value: number | boolean];

/** Writes the strings and lists that must come before the table, and gives the values for the table itself. */
function cellsOf(builder: Builder, name: string, field: Field, value: FieldValue | undefined, id: unknown): Cell[] {
  const key = STORED_NAMES[name] ?? name;
  if (field.type === 'words') return [[key, writeTexts(builder, wordsIn(value))]];
  if (field.type === 'list') {
    const table = required(RECORD_TABLES[name]);
    return [[key, writeList(builder, recordsIn(value), (_, each) => writeTable(builder, table, field.fields, each))]];
  }
  if (field.type === 'choice' && name === STORED_AS_FLAG) {
    return [[field.choices[0].value, value === field.choices[0].value]];
  }
  if (value === undefined || typeof value === 'object') return [];
  const cells: Cell[] = [[key, typeof value === 'string' ? writeText(builder, value) : value]];
  if (field.type === 'number' && field.default === null) cells.push([`has${capitalised(key)}`, true]);
  if (field.type === 'object' && field.sceneField && typeof id === 'number') cells.push([`${key}Id`, id]);
  return cells;
}

function writeTable(
  builder: Builder,
  [tableName, table]: [string, object],
  fields: FieldTable,
  named: FieldValues,
  ids = named,
  more: Cell[] = [],
): Offset {
  const cells = Object.entries(fields).flatMap(([name, field]) =>
    cellsOf(builder, name, field, named[name], ids[name]),
  );
  call(table, `start${tableName}`, builder);
  for (const [key, value] of [...cells, ...more]) call(table, `add${capitalised(key)}`, builder, value);
  return Number(call(table, `end${tableName}`, builder));
}

export function writeRole(builder: Builder, role: Role, named: Role<string>): Offset {
  const kind: Cell = ['kind', ROLE_KINDS.indexOf(role.kind)];
  return writeTable(builder, ['Role', stored.Role], KINDS[role.kind].fields, valuesOf(named), valuesOf(role), [kind]);
}
