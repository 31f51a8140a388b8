// The custom properties that give an object's role its fields, as the kind's descriptor says.
import { findObjects } from '../../../scene/find-object.ts';
import { defaultOf, type FieldTable, type FieldValues, recordsIn, wordsIn } from '../../../scene/kinds/field.ts';
import { KINDS, valuesOf } from '../../../scene/kinds/kinds.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import type { Scene } from '../../../scene/project.ts';
import { elementsOf } from '../../../scene/references/elements.ts';
import { mapObject } from '../../../scene/references/in-objects.ts';
import { roleSpeller } from '../../../scene/references/names.ts';
import { findReferred, nameOf } from '../../../scene/references/reference.ts';
import { leadsBetweenScenes } from '../../../scene/references/visitor.ts';
import { type Convention, textConvention, wordsConvention } from '../conventions.ts';
import { AREA_PROPERTY, propertyName, TARGET_ID_PROPERTY, targetIdNote } from '../field-names.ts';
import type { ExportJob } from './job.ts';

/** The id of the object that it leads to, if it has one, and whether that object's name would find it. */
function destinationOf(object: SceneObject, { project }: ExportJob, scene: Scene | null) {
  const found: { id?: number; isNameClear?: boolean } = {};
  mapObject(
    object,
    {
      object(reference, holder) {
        const there = leadsBetweenScenes(holder) && findReferred(project.scenes, reference.scene);
        const [target] = there && typeof reference.object === 'number' ? findObjects(there, reference.object) : [];
        if (there && target) {
          found.id = target.object.id;
          found.isNameClear = findObjects(there, target.object.name).length === 1;
        }
        return reference;
      },
    },
    scene && { before: scene.id, after: scene.id },
  );
  return found;
}

/** `scene` is null for a tile's shape. */
export function roleConventions(object: SceneObject, job: ExportJob, scene: Scene | null): Convention[] {
  const conventionsOf = (table: FieldTable, values: FieldValues, index = 0): Convention[] =>
    Object.entries(table).flatMap(([key, field]): Convention | Convention[] => {
      const [name, usual] = [propertyName(field, key, index), defaultOf(field)];
      const value = values[key] ?? usual ?? null;
      if (field.type === 'list') return recordsIn(value).flatMap((each, at) => conventionsOf(field.fields, each, at));
      if (Array.isArray(value) || Array.isArray(usual)) return wordsConvention(name, wordsIn(value));
      if (field.type === 'element') {
        if (name === AREA_PROPERTY) return job.areaConventions(object, Number(value));
        return textConvention(
          name,
          typeof value === 'number' ? nameOf(elementsOf(job.project, field.of), value) : String(value ?? ''),
        );
      }
      if (field.type !== 'object') return { name, value, usual: usual ?? undefined };
      if (!field.sceneField) return { name, value, form: 'object' };
      const { id, isNameClear } = destinationOf(object, job, scene);
      return [
        { ...textConvention(name, String(value)), objectId: values[field.sceneField] ? undefined : id },
        textConvention(
          TARGET_ID_PROPERTY,
          isNameClear || id === undefined
            ? ''
            : `${id} ${targetIdNote(String(values[field.sceneField]), String(value))}`,
        ),
      ];
    });
  const { fields } = KINDS[object.role.kind];
  if (!Object.keys(fields).length) return [];
  return conventionsOf(fields, valuesOf(roleSpeller(job.project)(object, scene?.id ?? null)));
}
