// Binds form fields to one or more selected objects.

import { changeObjects, type ObjectChange } from '../../../../core/scene/edits/objects.ts';
import { withRoleField } from '../../../../core/scene/edits/roles.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import type { FieldValue } from '../../../../core/scene/kinds/field.ts';
import { KINDS, type KindName, valuesOf } from '../../../../core/scene/kinds/kinds.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { isSameData } from '../../../kernel/document/same-data.ts';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { idsOf, type SelectedObject } from '../../../kernel/view/selection.ts';
import type { FieldProps } from '../../../ui/fields.tsx';

export type Binding = ReturnType<typeof bindSelection>;

/** Edits go to these objects, even if a field commits after the selection or the scene has changed. */
export function bindSelection(editor: EditorStores, selected: readonly SelectedObject[]) {
  const sceneId = currentScene(editor).id;
  const edit = (label: string, change: ObjectChange) =>
    tryEdit(editor, label, (project) =>
      changeScene(project, sceneId, (scene) => changeObjects(scene, idsOf(selected), change)),
    );

  function field<Value>(
    label: string,
    read: (object: SceneObject) => Value,
    write: (object: SceneObject, value: Value) => SceneObject,
  ): FieldProps<Value> {
    const value = read(selected[0].object);
    return {
      label,
      value,
      mixed: selected.some(({ object }) => !isSameData(read(object), value)),
      onCommit: (next) =>
        edit(`Change ${label.toLowerCase()}`, (object) =>
          isSameData(read(object), next) ? object : write(object, next),
        ),
    };
  }

  /** The props for a form field that shows and sets one field of the role. Undefined sets its default. */
  function roleField(kind: KindName, name: string): FieldProps<FieldValue | undefined> {
    return field(
      KINDS[kind].fields[name].label,
      ({ role }) => valuesOf(role)[name],
      (object, value) =>
        object.role.kind === kind ? withRoleField(currentProject(editor), sceneId, object, name, value) : object,
    );
  }

  return { selected, edit, field, roleField };
}
