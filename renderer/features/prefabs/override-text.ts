// The words that the inspector has for an override.
import { counted } from '../../../core/formats/text.ts';
import { findLayer } from '../../../core/scene/edits/layers.ts';
import { KINDS } from '../../../core/scene/kinds/kinds.ts';
import { fieldOf } from '../../../core/scene/merge/plain-data.ts';
import { capitalised, wordsFor } from '../../../core/scene/merge/wording.ts';
import { typeOf } from '../../../core/scene/object-types/object-type.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { type FieldPath, valueAt } from '../../../core/scene/prefabs/object-fields.ts';
import type { Override } from '../../../core/scene/prefabs/overrides.ts';
import type { Project } from '../../../core/scene/project.ts';
import { objectTitle } from '../../kernel/document/object-names.ts';

function fieldLabel(project: Project, object: SceneObject, [field, part]: FieldPath): string {
  if (part === undefined) return capitalised(wordsFor(field));
  if (field === 'role') return KINDS[object.role.kind].fields[part]?.label ?? part;
  if (field === 'values')
    return typeOf(project, object)?.fields.find(({ id }) => id === Number(part))?.name ?? 'A field';
  return field === 'properties' ? part : capitalised(field === 'shape' ? part : wordsFor(field));
}

/** Only for a value that is short and plain, and no id. */
function plainValue(object: SceneObject, path: FieldPath): string | undefined {
  const [field, part = ''] = path;
  const value = field === 'properties' ? fieldOf(valueAt(object, path), 'value') : valueAt(object, path);
  const isId =
    field === 'type' ||
    part === 'tile' ||
    (field === 'role' && /element|object/.test(KINDS[object.role.kind].fields[part]?.type));
  if (field === 'x' || isId) return undefined;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value))
    return value.every((each) => typeof each === 'string') ? value.join(', ') || 'none' : undefined;
  return typeof value === 'string' || typeof value === 'number' ? String(value) || 'none' : undefined;
}

/** `subject` is a layer or an object, `what` is the change, and `was` is the prefab's value. */
export function describeOverride(
  project: Project,
  base: Piece,
  override: Override,
): { subject: string; what: string; was?: string } {
  if ('layer' in override) {
    const subject = findLayer(base, override.layer)?.layer.name ?? 'Painted areas';
    return { subject, what: override.kind === 'cells' ? counted(override.cells.length, 'cell') : 'Layer deleted' };
  }
  const object = objectsById(base).get(override.object)?.object;
  if (!object || override.kind === 'deleted')
    return { subject: object ? objectTitle(object) : 'Object', what: 'Deleted' };
  return {
    subject: objectTitle(object),
    what: fieldLabel(project, object, override.path),
    was: plainValue(object, override.path),
  };
}
