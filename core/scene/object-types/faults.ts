// What is wrong with an object's values. The level checks and the inspector both say it.
import { findObject } from '../find-object.ts';
import { isWithinBound, numberRange } from '../kinds/field.ts';
import type { SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import { findReferred, nameOf } from '../references/reference.ts';
import { textOfItem } from './convert.ts';
import { objectTypesOf } from './object-type.ts';
import { fieldValue, fitsField, type TypeField } from './type-field.ts';
import { isEnumChoice, isObjectLink, itemsOf, type ObjectLink, type SingleValue } from './values.ts';

export interface ValueFault {
  kind: 'missing-value' | 'dead-value' | 'unfit-value';
  /** Follows the field's name in a sentence. */
  predicate: string;
}

/** `scene` is that of the object that holds the link. */
export function linkTarget({ scenes }: Project, scene: Scene, link: ObjectLink) {
  const home = link.scene === undefined ? scene : findReferred([scene, ...scenes], link.scene);
  const placed = home && findObject(home, link.object);
  return placed && { ...placed, scene: home };
}

export function mayReferTo(field: TypeField, { type }: SceneObject): boolean {
  return field.type === 'reference' && (!field.objectTypes || field.objectTypes.some((id) => id === type));
}

const unfit = (predicate: string): ValueFault => ({ kind: 'unfit-value', predicate });

function itemFault(project: Project, scene: Scene, field: TypeField, item: SingleValue): ValueFault | undefined {
  if (isObjectLink(item) && field.type === 'reference') {
    const target = linkTarget(project, scene, item);
    if (!target) return { kind: 'dead-value', predicate: 'refers to an object that was deleted' };
    const allowed = field.objectTypes?.map((id) => nameOf(objectTypesOf(project), id)).join(' or ');
    return mayReferTo(field, target.object) ? undefined : unfit(`refers to an object whose type is not ${allowed}`);
  }
  if (isEnumChoice(item) && textOfItem({ project, field }, item) === undefined) {
    return { kind: 'dead-value', predicate: 'has a value that was deleted from its enum' };
  }
  const isOutside = typeof item === 'number' && field.type === 'number' && !isWithinBound(field, item);
  return isOutside ? unfit(`is ${item}, but must be a number ${numberRange(field)}`) : undefined;
}

/** The first fault, if the object has any in this field. */
export function valueFault(
  project: Project,
  scene: Scene,
  object: SceneObject,
  field: TypeField,
): ValueFault | undefined {
  const own = object.values?.[field.id];
  if (own !== undefined && !fitsField(field, own)) return unfit('was set when the field held another kind of value');
  const items = itemsOf(fieldValue(object, field));
  if (field.required && items.every((item) => item === ''))
    return { kind: 'missing-value', predicate: 'needs a value' };
  const { min = 0, max = Infinity } = field.list ?? {};
  if (items.length < min) return { kind: 'missing-value', predicate: `needs at least ${min}, but has ${items.length}` };
  if (items.length > max) return unfit(`may have at most ${max}, but has ${items.length}`);
  return items.map((item) => itemFault(project, scene, field, item)).find(Boolean);
}

/** The ids of fields that its type no longer has. A merge in git, which sees one file at a time, can leave such values. */
export function strayValueIds({ values = {} }: SceneObject, fields: readonly TypeField[]): number[] {
  return Object.keys(values)
    .map(Number)
    .filter((id) => !fields.some((field) => field.id === id));
}
