// An object's role from its custom properties, as the kind's descriptor says. Names are bound to ids after the import.
import { unknownName } from '../../../errors.ts';
import {
  type ChoiceField,
  defaultOf,
  type ElementField,
  type Field,
  type FieldTable,
  type FieldValue,
  type FieldValues,
  type ObjectField,
  valuesFrom,
} from '../../../scene/kinds/field.ts';
import { KINDS, newRole } from '../../../scene/kinds/kinds.ts';
import type { Role, Shape } from '../../../scene/objects.ts';
import { NO_OBJECT } from '../../../scene/properties.ts';
import { wrongValue } from '../../syntax/fields.ts';
import { type ConventionReader, sameName } from '../conventions.ts';
import { AREA_PROPERTY, propertyName, TARGET_ID_PROPERTY, targetIdNote } from '../field-names.ts';
import type { Session } from './session.ts';

export interface RoleSource {
  conventions: ConventionReader;
  shape: Shape;
  /** The area type that its layer or a rule gives it. */
  area?: string;
  /** The name of the object with this id in the same map. */
  objectName(id: number): string;
  session: Session;
}

/** Says why the object cannot have the role that its class names. */
export type Unfit = { unfit: string };

/** How many unused numbers a reader looks past, since deleting a road in Tiled leaves a gap. */
const LONGEST_GAP = 8;

function readElement({ of }: ElementField, property: string, { conventions, area, session }: RoleSource) {
  const { context } = session;
  if (property === AREA_PROPERTY) return session.areas.read(conventions, area);
  const name = of === 'areaType' ? conventions.name(property) : conventions.text(property);
  if (!name) return undefined;
  if (of === 'areaType') return context.areaId(name);
  const { surfaces, agentTypes } = context.project;
  if (of === 'agentType') return agentTypes.find((each) => sameName(each.name, name))?.name ?? name;
  if (of !== 'surface') return name;
  const surface = surfaces.find((each) => sameName(each.name, name));
  if (surface) return surface.id;
  throw unknownName(
    'surface',
    name,
    surfaces.map((each) => each.name),
  );
}

function readChoice({ choices }: ChoiceField, property: string, conventions: ConventionReader) {
  const written = conventions.text(property);
  const choice = choices.find(({ value }) => sameName(value, written || value));
  if (choice) return choice.value;
  throw wrongValue(property, choices.map(({ value }) => `"${value}"`).join(' or '), written ?? '');
}

const isId = (id: number | undefined) => id !== undefined && id !== NO_OBJECT && id === id >>> 0;

/** Tiled's own references stay within one map. Towards another scene, one stands for the name of what it points to. */
function readObjectReference({ sceneField }: ObjectField, property: string, { conventions, objectName }: RoleSource) {
  const id = conventions.objectId(property);
  if (id !== undefined && sceneField && conventions.text(sceneField)) return objectName(id);
  if (id !== undefined || !sceneField) return isId(id) ? id : undefined;
  const name = conventions.text(property);
  const [, exactId, note] = /^(\d+) (.*)$/s.exec(conventions.text(TARGET_ID_PROPERTY) ?? '') ?? [];
  return note === targetIdNote(conventions.text(sceneField), name) && isId(Number(exactId)) ? Number(exactId) : name;
}

/** Records are numbered by their first field. */
function readList(table: FieldTable, source: RoleSource): FieldValues[] {
  const [[firstName, first]] = Object.entries(table);
  const records: FieldValues[] = [];
  for (let index = 0, gap = 0; gap <= LONGEST_GAP; index++) {
    const isGiven = readField(first, propertyName(first, firstName, index), source) !== undefined;
    gap = isGiven ? 0 : gap + 1;
    if (isGiven) records.push(readFields(table, source, index));
  }
  return records;
}

function readField(field: Field, property: string, source: RoleSource): FieldValue | undefined {
  const { conventions } = source;
  switch (field.type) {
    case 'flag':
      return conventions.flag(property);
    case 'number':
      return conventions.amount(property, field.bound);
    case 'words':
      return conventions.words(property);
    case 'choice':
      return readChoice(field, property, conventions);
    case 'element':
      return readElement(field, property, source);
    case 'list':
      return readList(field.fields, source);
    case 'object':
      return readObjectReference(field, property, source);
    default:
      return conventions.text(property);
  }
}

function readFields(table: FieldTable, source: RoleSource, index = 0): FieldValues {
  return valuesFrom(table, (field, name) => readField(field, propertyName(field, name, index), source));
}

export function readRole(kind: Role['kind'], source: RoleSource): Role | Unfit {
  const { fields, shapes } = KINDS[kind];
  const { shape, conventions, area } = source;
  const subject = `${/^[aeiou]/.test(kind) ? 'An' : 'A'} ${kind}`;
  if (shapes?.join() === 'polyline' && (shape.kind !== 'polyline' || shape.points.length < 2)) {
    return { unfit: `${subject} must be a polyline from its start to its end` };
  }
  // Only area types must be given. They are looked for first, since reading one adds it to the project.
  const needed = Object.entries(fields).flatMap(([name, field]) =>
    defaultOf(field) === undefined ? propertyName(field, name) : [],
  );
  if (needed.some((property) => !conventions.name(property) && !(property === AREA_PROPERTY && area))) {
    return { unfit: `${subject} needs the name of an area type in ${needed.map((each) => `"${each}"`).join(' and ')}` };
  }
  return newRole(kind, readFields(fields, source));
}
