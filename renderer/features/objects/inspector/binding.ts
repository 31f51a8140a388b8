// Binds form fields to one or more selected objects.
import { changeObjects, type ObjectChange } from '../../../../core/scene/edits/objects.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import type { Role, SceneObject } from '../../../../core/scene/objects.ts';
import { isSameData } from '../../../kernel/document/same-data.ts';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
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

  return { selected, edit, field };
}

export type RoleOf<Kind extends Role['kind']> = Extract<Role, { kind: Kind }>;

export interface RoleFieldsProps<Of extends Role> {
  /** The role of the first selected object. */
  role: Of;
  /** The props for a field that shows and sets this part of the role, on all the selected objects. */
  field<Key extends keyof Of>(label: string, key: Key): FieldProps<Of[Key]>;
  binding: Binding;
}

/** For a selection whose roles are all of the kind of `role`. */
export function bindRole<Of extends Role>(binding: Binding, role: Of): RoleFieldsProps<Of> {
  const isSameKind = (other: Role): other is Of => other.kind === role.kind;
  return {
    role,
    binding,
    field: (label, key) =>
      binding.field(
        label,
        (object) => (isSameKind(object.role) ? object.role : role)[key],
        (object, value) => (isSameKind(object.role) ? { ...object, role: { ...object.role, [key]: value } } : object),
      ),
  };
}
