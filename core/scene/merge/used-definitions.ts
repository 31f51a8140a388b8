// After the merge: a field or an enum value that one side deleted comes back if the other side has given it to an object.
import { typedObjectsOf } from '../object-types/every-object.ts';
import { enumsOf, objectTypesOf, typeOf } from '../object-types/object-type.ts';
import { isEnumChoice, itemsOf } from '../object-types/values.ts';
import type { Project } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import type { Cursor } from './cursor.ts';
import { deletedFrom, restored } from './restore.ts';
import { atElement } from './subjects.ts';
import type { Versions } from './types.ts';

export function withUsedFields(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  if (!merged.objectTypes) return merged;
  const objectTypes = mapShared(merged.objectTypes, (type) => {
    const used = deletedFrom(merged, projects, (side) => typeOf(side, { type: type.id })?.fields ?? []).filter(
      ({ element }) =>
        typedObjectsOf(merged).some((object) => object.type === type.id && object.values?.[element.id] !== undefined),
    );
    const atList = atElement(at.field('objectTypes'), type).field('fields');
    return withFields(type, { fields: used.reduce((list, each) => restored(list, each, atList), type.fields) });
  });
  return withFields(merged, { objectTypes });
}

function isChosen(project: Project, enumId: number, valueId: number): boolean {
  const objects = typedObjectsOf(project);
  return objectTypesOf(project).some((type) =>
    type.fields.some((field) => {
      if (field.type !== 'enum' || field.enum !== enumId) return false;
      const own = objects.filter((object) => object.type === type.id).map(({ values }) => values?.[field.id]);
      return [field.default, ...own].flatMap(itemsOf).some((item) => isEnumChoice(item) && item.enumValue === valueId);
    }),
  );
}

export function withUsedEnumValues(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  if (!merged.enums) return merged;
  const enums = mapShared(merged.enums, (each) => {
    const valuesIn = (side: Project) => enumsOf(side).find(({ id }) => id === each.id)?.values ?? [];
    const used = deletedFrom(merged, projects, valuesIn).filter(({ element }) => isChosen(merged, each.id, element.id));
    const atList = atElement(at.field('enums'), each).field('values');
    return withFields(each, { values: used.reduce((list, value) => restored(list, value, atList), each.values) });
  });
  return withFields(merged, { enums });
}
