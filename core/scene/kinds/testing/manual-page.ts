// Writes docs/object-kinds.md from the descriptors.
import { propertyName } from '../../../formats/tiled/field-names.ts';
import { ELEMENT_NOUNS } from '../../references/reference.ts';
import { defaultOf, numberRange } from '../field.ts';
import { KINDS } from '../kinds.ts';

const code = (text) => `\`${text}\``;

const typeOf = (field) =>
  ({
    flag: () => 'true or false',
    number: () => `number ${numberRange(field)}`,
    word: () => 'text',
    words: () => 'list of words',
    choice: () => field.choices.map(({ value }) => code(value)).join(' or '),
    element: () => ELEMENT_NOUNS[field.of],
    object: () => 'object',
    list: () => 'list',
  })[field.type]();

function defaultText(field) {
  const usual = defaultOf(field);
  if (usual === undefined) return 'required';
  return usual === null || String(usual) === '' ? 'empty' : code(usual);
}

function rowsOf(fields, list = '') {
  return Object.entries(fields).flatMap(([name, field]) => {
    const inTiled = list
      ? `${code(propertyName(field, name))}, ${code(propertyName(field, name, 1))}…`
      : code(propertyName(field, name));
    const cells = [
      field.label,
      code(list + name),
      field.fields ? '' : inTiled,
      typeOf(field),
      defaultText(field),
      field.description,
    ];
    return [`| ${cells.join(' | ')} |`, ...rowsOf(field.fields ?? {}, `${name}[].`)];
  });
}

function sectionOf([kind, { label, description, tiledClasses, fields }]) {
  const inTiled = tiledClasses.length ? ` In Tiled, its class is ${tiledClasses.map(code).join(' or ')}.` : '';
  const rows = rowsOf(fields);
  const table = [
    '',
    '| in the editor | field | Tiled property | type | default | meaning |',
    '|---|---|---|---|---|---|',
    ...rows,
  ];
  return [
    `## ${label}`,
    '',
    description,
    '',
    `Its \`kind\` is ${code(kind)}.${inTiled}`,
    ...(rows.length ? table : []),
  ].join('\n');
}

export const kindsPage =
  () => `<!-- Generated from core/scene/kinds/ by kinds.test.ts. Change the descriptors, not this page. -->

# Object kinds

An object's role is one of these kinds, with values for that kind's fields. A field has the same name in a
[project's files](project-format.md) and in a game's \`object.role\`. In a [Tiled map](import-and-export.md) it is a custom
property, and a list of words has commas between them.

${Object.entries(KINDS).map(sectionOf).join('\n\n')}
`;
