// A project's object types and enums as TypeScript declarations, which type what a game reads from its pack.

import { emptiedFields } from '../../scene/object-types/every-object.ts';
import { enumsOf, objectTypesOf } from '../../scene/object-types/object-type.ts';
import { fieldDefault, type TypeField } from '../../scene/object-types/type-field.ts';
import type { Project } from '../../scene/project.ts';
import type { Named } from '../../scene/references/reference.ts';
import type { ExportResult } from '../files.ts';
import { encodeText } from '../text.ts';

/** The names that the file declares itself. */
const OWN_NAMES = ['Point', 'ObjectReference', 'ObjectValues', 'ValuesByType'];

/** JSON leaves these two in a string, and TypeScript takes them for the end of the line. */
const quoted = (text: string) =>
  JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);

const propertyName = (name: string) => (/^[a-z_$][\w$]*$/i.test(name) ? name : quoted(name));

/** Returns a function that makes a name for a declaration. Its capital keeps it apart from TypeScript's keywords. */
function identifierMaker(): (name: string) => string {
  const taken = new Set(OWN_NAMES);
  return (name) => {
    const words = name.normalize('NFKD').replace(/\p{M}/gu, '').match(/\w+/g) ?? [];
    const joined = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
    const stem = /^[A-Z]/.test(joined) ? joined : `Type${joined}`;
    let free = stem;
    for (let number = 2; taken.has(free); number++) free = `${stem}${number}`;
    taken.add(free);
    return free;
  };
}

function comment(indent: string, ...sentences: (string | undefined | false)[]): string[] {
  const text = sentences.filter(Boolean).join(' ').replace(/\s+/g, ' ').replaceAll('*/', '*\\/');
  return text ? [`${indent}/** ${text} */`] : [];
}

function itemType(field: TypeField, enumNames: ReadonlyMap<number, string>): string {
  if (field.type === 'enum') return enumNames.get(field.enum) ?? 'string';
  const types = {
    flag: 'boolean',
    number: 'number',
    text: 'string',
    color: 'string',
    point: 'Point',
    reference: 'ObjectReference',
  };
  return types[field.type];
}

export function writeDeclarations(project: Project, path: string): ExportResult {
  const identifier = identifierMaker();
  const identifiersOf = (elements: readonly Named[]) => new Map(elements.map(({ id, name }) => [id, identifier(name)]));
  const [types, enums] = [objectTypesOf(project), enumsOf(project)];
  const emptied = emptiedFields(project).map(({ field }) => field);
  const [typeNames, enumNames] = [identifiersOf(types), identifiersOf(enums)];

  function fieldLines(field: TypeField): string[] {
    const item = itemType(field, enumNames);
    // A required value may be missing too, since that is only a warning.
    const mayBeEmpty = fieldDefault(field) === null || emptied.includes(field);
    const held = field.list ? `readonly ${item}[]` : mayBeEmpty ? `${item} | null` : item;
    const unit = field.type === 'number' && field.unit && `In ${field.unit}.`;
    return [...comment('  ', field.description, unit), `  readonly ${propertyName(field.name)}: ${held};`];
  }

  const blocks = [
    ['// Written by Polku from the object types and enums of a project. The next export replaces this file.'],
    [
      "/** In map units, as an object's x and y are. */",
      'export interface Point {',
      '  readonly x: number;',
      '  readonly y: number;',
      '}',
    ],
    [
      '/** `pack.scene(scene).objectById(id)` finds the object. */',
      'export interface ObjectReference {',
      '  readonly scene: string;',
      '  readonly id: number;',
      '}',
    ],
    ...enums.map(({ id, values }) => [
      `export type ${enumNames.get(id)} = ${values.map(({ name }) => quoted(name)).join(' | ') || 'never'};`,
    ]),
    ...types.map((type) => [
      ...comment('', type.description),
      // Unlike an interface, this fits where any object's values are expected.
      `export type ${typeNames.get(type.id)} = {`,
      ...type.fields.flatMap(fieldLines),
      '};',
    ]),
    [
      '/** By the name of each object type, the `values` of its objects. */',
      'export interface ValuesByType {',
      ...types.map(({ id, name }) => `  ${propertyName(name)}: ${typeNames.get(id)};`),
      '}',
    ],
    ["declare module 'polku/runtime' {", '  interface ObjectValues extends ValuesByType {}', '}'],
  ];
  const bytes = encodeText(`${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`);
  return {
    files: [{ path, bytes }],
    warnings: types.length + enums.length ? [] : ['The project has no object types or enums.'],
  };
}
