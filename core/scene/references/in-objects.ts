// The walker's part for objects and custom properties. The kinds' descriptors say which fields are references.
import {
  defaultOf,
  type FieldTable,
  type FieldValue,
  type FieldValues,
  isReference,
  type ObjectField,
  recordsIn,
  storedValue,
  wordsIn,
} from '../kinds/field.ts';
import { KINDS, roleFrom, valuesOf } from '../kinds/kinds.ts';
import type { SceneObject } from '../objects.ts';
import { type Annotated, NO_OBJECT, type PropertyValue } from '../properties.ts';
import { mapOrDrop, mapSet, mapShared, withFields } from '../sharing.ts';
import { type Holder, type Visitor, visit, visitId } from './visitor.ts';

/**
 * The ids of the scene that an element lies in before the walk and after it. They differ when it is pasted elsewhere.
 * Null for what lies in no scene, such as a tile's shapes.
 */
export type Home = { before: number; after: number } | null;

type Values = Record<string, FieldValue | undefined>;

export function visitSibling(visitor: Visitor, id: number, home: Home, holder: Holder): number | null {
  if (!visitor.object || !home) return id;
  const answer = visitor.object({ scene: home.before, object: id }, holder);
  if (answer?.scene !== home.after) return null;
  return typeof answer.object === 'number' ? answer.object : id;
}

function mapProperty<Value extends PropertyValue>(held: Value, visitor: Visitor, home: Home, holder: Holder): Value {
  const next = (property: PropertyValue) => {
    if (property.type === 'class' || property.type === 'list') {
      return mapShared<PropertyValue>(property.value, (member) => mapProperty(member, visitor, home, holder));
    }
    if (property.type !== 'object' || property.value === NO_OBJECT) return property.value;
    return visitSibling(visitor, property.value, home, holder) ?? NO_OBJECT;
  };
  const value = next(held);
  return value === held.value ? held : { ...held, value };
}

export function mapProperties<Owner extends Annotated>(owner: Owner, visitor: Visitor, home: Home, holder: Holder) {
  if (!visitor.object) return owner;
  const properties = mapShared(owner.properties, (property) => mapProperty(property, visitor, home, holder));
  return properties === owner.properties ? owner : { ...owner, properties };
}

/** The object's field and its scene's field, since an answer may change both. */
function visitObjectField(
  name: string,
  field: ObjectField,
  values: Values,
  visitor: Visitor,
  home: Home,
  holder: Holder,
) {
  const [object, { sceneField }] = [values[name], field];
  if (!sceneField) return { [name]: typeof object === 'number' ? visitSibling(visitor, object, home, holder) : object };
  const given = values[sceneField];
  if (!visitor.object || !home || !isReference(object) || object === '' || !isReference(given)) return {};
  const answer = visitor.object({ scene: given === '' ? home.before : given, object }, holder);
  if (!answer) return { [name]: '' };
  return { [name]: answer.object, [sceneField]: given === '' && answer.scene === home.after ? '' : answer.scene };
}

/** Null when the values have let go of an object that they must have. */
function mapValues(table: FieldTable, before: FieldValues, object: SceneObject, visitor: Visitor, home: Home) {
  let values: Values = before;
  for (const name in table) {
    const [field, value] = [table[name], values[name]];
    const holder = { kind: 'object', object, field } as const;
    let next = value;
    if (field.type === 'object') {
      values = withFields(values, visitObjectField(name, field, values, visitor, home, holder));
      if (values[name] === null) return null;
      continue;
    }
    if (field.type === 'list') {
      next = mapOrDrop<FieldValues>(recordsIn(value), (each) => mapValues(field.fields, each, object, visitor, home));
    } else if (field.type === 'words' && visitor[field.of] && value) {
      next = mapSet(wordsIn(value), (word) => visit(visitor[field.of], word, holder));
    } else if (field.type === 'word' && typeof value === 'string') {
      next = visit(visitor[field.of], value, holder) ?? '';
    } else if (field.type === 'element' && isReference(value)) {
      const takesNames = defaultOf(field) === '';
      next = takesNames ? visit(visitor[field.of], value, holder) : visitId(visitor[field.of], Number(value), holder);
      if (next === null) next = field.of === 'areaType' ? value : defaultOf(field);
    }
    if (next !== value) values = withFields(values, { [name]: storedValue(field, next) });
  }
  return values;
}

export function mapObject(object: SceneObject, visitor: Visitor, home: Home): SceneObject {
  const { role, properties } = object;
  const values = mapValues(KINDS[role.kind].fields, valuesOf(role), object, visitor, home);
  const mapped = properties.length ? mapProperties(object, visitor, home, { kind: 'object', object }) : object;
  return !values || values === role ? mapped : { ...mapped, role: roleFrom(role.kind, (_, name) => values[name]) };
}
