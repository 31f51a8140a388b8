import { findObjects, objectAt } from '../find-object.ts';
import { type FieldValue, isReference } from '../kinds/field.ts';
import { KINDS, newRole, valuesOf } from '../kinds/kinds.ts';
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import { findReferred, type Reference } from '../references/reference.ts';

/**
 * Sets one field of an object's role. Undefined sets its default. An object's id means nothing in another scene, so when
 * a target's scene changes, the target passes to the one object of its name there, or else is cleared.
 */
export function withRoleField(
  project: Project,
  sceneId: number,
  object: SceneObject,
  name: string,
  value: FieldValue | undefined,
): SceneObject {
  const before = valuesOf(object.role);
  const values = { ...before, [name]: value };
  const sceneOf = (given: FieldValue | undefined): Reference => (isReference(given) && given !== '' ? given : sceneId);
  for (const [key, field] of Object.entries(KINDS[object.role.kind].fields)) {
    const target = before[key];
    if (field.type !== 'object' || field.sceneField !== name || !isReference(target)) continue;
    const [from, to] = [before[name], value].map((given) => findReferred(project.scenes, sceneOf(given)));
    if (from === to) continue;
    const label =
      typeof target === 'string' ? target : objectAt(project, { scene: sceneOf(before[name]), object: target })?.name;
    const namesakes = to && label ? findObjects(to, label) : [];
    values[key] = namesakes.length === 1 ? namesakes[0].object.id : '';
  }
  return { ...object, role: newRole(object.role.kind, values) };
}
