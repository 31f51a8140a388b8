// Object types and enums as the classes and enums of a Tiled project.
import { newObject } from '../../../scene/defaults.ts';
import { VALUE_CLASSES, valueAsProperty, withValuesAsProperties } from '../../../scene/object-types/as-properties.ts';
import { mapTypedObjects } from '../../../scene/object-types/every-object.ts';
import {
  type Enum,
  enumOf,
  enumsOf,
  type ObjectType,
  objectTypesOf,
  typeOf,
} from '../../../scene/object-types/object-type.ts';
import { fieldDefault, type TypeField } from '../../../scene/object-types/type-field.ts';
import type { SingleValue } from '../../../scene/object-types/values.ts';
import type { Project } from '../../../scene/project.ts';
import type { Json, Property, PropertyValue } from '../../../scene/properties.ts';
import { colorToArgb } from '../../syntax/argb-colors.ts';
import { type JsonRecord, recordOf, recordsIn } from '../../syntax/record.ts';
import { conventionProperties, isBlank } from '../conventions.ts';
import { sourceNotes, unusedFields, withSourceNotes } from '../foreign.ts';
import { propertiesFrom, propertyRecords } from '../properties.ts';
import { ROLE_PROPERTY, roleOfClass } from '../role-names.ts';
import type { ExportJob } from './job.ts';
import { roleConventions } from './roles.ts';

const VALUE_MEMBERS: Record<string, Property[]> = {
  [VALUE_CLASSES.cell]: ['cx', 'cy'].map((name) => ({ name, type: 'int', value: 0 })),
  [VALUE_CLASSES.point]: ['x', 'y'].map((name) => ({ name, type: 'float', value: 0 })),
  [VALUE_CLASSES.link]: [
    { name: 'object', type: 'int', value: 0 },
    { name: 'scene', type: 'string', value: '' },
  ],
};

/** Each object with its type as its class, and its values as properties. */
export function withTypesAsClasses(project: Project): Project {
  return mapTypedObjects(project, (object) => {
    const set = (typeOf(project, object)?.fields ?? []).filter(({ id }) => object.values?.[id] !== undefined);
    // LDtk's own form of a reference leads nowhere in a Tiled map.
    const properties = object.properties.filter(
      (each) => !set.some(({ name, type }) => type === 'reference' && name === each.name),
    );
    // A blank that came from the class is left out of a map. One that was set since is not.
    const { defaults } = sourceNotes(object);
    const notes = Array.isArray(defaults) && {
      defaults: defaults.filter((each) => !set.some(({ name }) => name === each)),
    };
    return withValuesAsProperties(project, { ...(notes ? withSourceNotes(object, notes) : object), properties });
  });
}

/** The members through which a class gives its objects the type's role. */
export function roleMembers(type: ObjectType, job: ExportJob): Property[] {
  const object = {
    ...newObject(0, { x: 0, y: 0, rotation: 0, shape: { kind: 'point' } }, type.role),
    foreign: type.foreign,
  };
  const kind = { name: ROLE_PROPERTY, value: type.role.kind, usual: roleOfClass(type.name) ?? 'none' };
  const written = conventionProperties(object, [kind, ...roleConventions(object, job, null)], job.warn);
  const blanks = propertiesFrom(sourceNotes(type).roleMembers).filter(isBlank);
  return [...written, ...blanks.filter((blank) => !written.some(({ name }) => name === blank.name))];
}

/** A member cannot be empty, so a field with no default gets 0, no text or no value of its enum. */
function memberOf(project: Project, type: ObjectType, field: TypeField): Property {
  const blanks: Partial<Record<TypeField['type'], SingleValue>> = {
    number: 0,
    text: '',
    color: '',
    point: { x: 0, y: 0 },
  };
  const member = valueAsProperty(
    project,
    { ...type, foreign: undefined },
    field,
    fieldDefault(field) ?? blanks[field.type] ?? null,
  );
  const { name: className, numbered } = enumOf(project, field) ?? {};
  return (
    member ?? { name: field.name, className, ...(numbered ? { type: 'int', value: 0 } : { type: 'string', value: '' }) }
  );
}

/** In a project, a value of a class is a plain set of fields. */
function plainValue(held: PropertyValue): Json {
  if (held.type === 'class') return Object.fromEntries(held.value.map((member) => [member.name, plainValue(member)]));
  return propertyRecords([{ name: '', ...held }])[0].value;
}

function classRecord(name: string, members: readonly Property[], more: JsonRecord): JsonRecord {
  const records = members.map((member) =>
    recordOf({ name: member.name, type: member.type, propertyType: member.className, value: plainValue(member) }),
  );
  return { drawFill: true, ...more, type: 'class', name, members: records };
}

function enumRecord(each: Enum): JsonRecord {
  const { name, numbered, flags, values } = each;
  const form = { storageType: numbered ? 'int' : 'string', valuesAsFlags: !!flags };
  return { ...unusedFields(each), type: 'enum', name, ...form, values: values.map((value) => value.name) };
}

function valueClassOf(field: TypeField): string | [] {
  if (field.type === 'point') return field.grid ? VALUE_CLASSES.cell : VALUE_CLASSES.point;
  return field.type === 'reference' ? VALUE_CLASSES.link : [];
}

/** Null for a project with no types. It opens the folder above its own, where the maps are. */
export function tiledProjectRecord(job: ExportJob): JsonRecord | null {
  const { project } = job;
  const classes = objectTypesOf(project).map((type) => {
    const own = [...type.fields.map((field) => memberOf(project, type, field)), ...type.properties];
    const ofRole = roleMembers(type, job).filter((member) => !own.some(({ name }) => name === member.name));
    const color = colorToArgb(`${type.color}ff`.slice(0, 9));
    return classRecord(type.name, [...own, ...ofRole], { useAs: ['object', 'tile'], ...unusedFields(type), color });
  });
  const valueClasses = objectTypesOf(project)
    .flatMap(({ fields }) => fields.flatMap(valueClassOf))
    .map((name) => classRecord(name, VALUE_MEMBERS[name], { useAs: ['property'] }));
  const all = [
    ...enumsOf(project).map(enumRecord),
    ...classes,
    ...recordsIn(sourceNotes(project).otherClasses),
    ...valueClasses,
  ];
  const types = all.filter((type, index) => all.findIndex(({ name }) => name === type.name) === index);
  if (!types.length) return null;
  const taken = new Set<Json>();
  let nextId = Math.max(0, ...types.map(({ id }) => Number(id) || 0));
  const propertyTypes = types.map((type) => {
    const id = type.id && !taken.has(type.id) ? type.id : ++nextId;
    taken.add(id);
    return { ...type, id };
  });
  return { automappingRulesFile: '', commands: [], extensionsPath: 'extensions', folders: ['..'], propertyTypes };
}
