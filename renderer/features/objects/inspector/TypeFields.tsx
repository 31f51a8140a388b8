// The type of the selected objects, and their values for its fields.
import { Undo2 } from 'lucide-react';
import { strayValueIds, valueFault } from '../../../../core/scene/object-types/faults.ts';
import { withObjectType } from '../../../../core/scene/object-types/from-properties.ts';
import { type ObjectType, objectTypesOf, typeOf } from '../../../../core/scene/object-types/object-type.ts';
import { withValue } from '../../../../core/scene/object-types/objects.ts';
import { fieldValue, type TypeField } from '../../../../core/scene/object-types/type-field.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import type { Reference } from '../../../../core/scene/references/reference.ts';
import { withFields } from '../../../../core/scene/sharing.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { Binding } from './binding.ts';
import { onMapControls } from './map-values.tsx';
import { ValueControl } from './ValueControl.tsx';

/** Nothing while the project has no types. */
export function TypeChoice({ binding }: { binding: Binding }) {
  const editor = useEditor();
  const types = useEditorState(() => objectTypesOf(currentProject(editor)));
  const field = binding.field<Reference>(
    'Type',
    ({ type }) => type ?? '',
    (object, id) =>
      withObjectType(
        currentProject(editor),
        object,
        types.find((type) => type.id === id),
      ),
  );
  return (types.length > 0 || field.value !== '') && <ReferenceField {...field} elements={types} emptyLabel="None" />;
}

function ValueRow({ binding, field }: { binding: Binding; field: TypeField }) {
  const editor = useEditor();
  const { selected } = binding;
  const write = (object: SceneObject, value: Parameters<typeof withValue>[3]) =>
    withValue(currentProject(editor), object, field, value);
  const isOwn = selected.some(({ object }) => object.values?.[field.id] !== undefined);
  const fault =
    selected.length === 1 && valueFault(currentProject(editor), currentScene(editor), selected[0].object, field);
  return (
    <div
      className="value-row"
      data-own={isOwn}
      title={field.description ? `${field.name}: ${field.description}` : field.name}
    >
      <div>
        <ValueControl
          {...binding.field(field.name, (object) => fieldValue(object, field), write)}
          field={field}
          onMap={onMapControls(editor, selected, field)}
        />
        {fault && <p className="value-fault">This {fault.predicate}.</p>}
      </div>
      {isOwn && (
        <IconButton
          icon={Undo2}
          label={`Reset ${field.name} to the default`}
          onClick={() => binding.edit(`Reset ${field.name}`, (object) => write(object, undefined))}
        />
      )}
    </div>
  );
}

function StrayValues({ binding, type }: { binding: Binding; type: ObjectType }) {
  const straysOf = (object: SceneObject) => strayValueIds(object, type.fields);
  const strays = binding.selected.flatMap(({ object }) =>
    straysOf(object).map((id) => JSON.stringify(object.values?.[id])),
  );
  function drop(object: SceneObject): SceneObject {
    const kept = Object.entries(object.values ?? {}).filter(([id]) => !straysOf(object).includes(Number(id)));
    return withFields(object, { values: kept.length ? Object.fromEntries(kept) : undefined });
  }
  if (!strays.length) return null;
  return (
    <>
      <p className="value-fault">Values of deleted fields: {strays.slice(0, 5).join(', ')}</p>
      <Button onClick={() => binding.edit('Remove values', drop)}>Remove them</Button>
    </>
  );
}

/** For a selection whose objects all have one type. */
export function TypeFields({ binding }: { binding: Binding }) {
  const [{ object: first }] = binding.selected;
  const type = useEditorState((editor) => typeOf(currentProject(editor), first));
  if (!type || binding.selected.some(({ object }) => object.type !== type.id)) return null;
  return (
    <>
      {type.fields.map((field) => (
        <ValueRow key={field.id} binding={binding} field={field} />
      ))}
      <StrayValues binding={binding} type={type} />
    </>
  );
}
