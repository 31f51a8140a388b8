import { fitsShape, KIND_NAMES, KINDS } from '../../../../core/scene/kinds/kinds.ts';
import { isValueAsImported } from '../../../../core/scene/object-types/as-properties.ts';
import { typeOf } from '../../../../core/scene/object-types/object-type.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { RoleFields } from './RoleFields.tsx';
import { TypeChoice, TypeFields } from './TypeFields.tsx';
import '../objects.css';
import type { Property } from '../../../../core/scene/properties.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { objectKind } from '../../../kernel/document/object-names.ts';
import { isSameData } from '../../../kernel/document/same-data.ts';
import type { Inspector } from '../../../kernel/feature.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { hasSelection, selectedObjects } from '../../../kernel/view/selection.ts';
import { CheckboxField, TextField } from '../../../ui/fields.tsx';
import { formatCount } from '../../../ui/format.ts';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { PropertiesEditor } from '../../properties/index.ts';
import { moveSelectionToLayer, openObjectLayers } from '../LayerChoice.tsx';
import { rename } from '../rename.ts';
import { roleForNewObject } from '../tools/roles.ts';
import { type Binding, bindSelection } from './binding.ts';
import { ShapeFields, TextShapeField } from './ShapeFields.tsx';
import { VertexFields } from './VertexFields.tsx';

function MainFields({ binding }: { binding: Binding }) {
  const editor = useEditor();
  const { selected, field } = binding;
  const objects = selected.map(({ object }) => object);
  const scene = currentScene(editor);
  const type = useEditorState(() => typeOf(currentProject(editor), objects[0]));
  const roleField = field(
    'Role',
    (object) => object.role.kind,
    (object, kind) => ({ ...object, role: roleForNewObject(editor, kind) }),
  );
  const kinds = KIND_NAMES.filter((kind) =>
    objects.every((each) => each.role.kind === kind || fitsShape(kind, each.shape.kind)),
  );
  return (
    <Section
      title={objects.length === 1 ? objectKind(objects[0], type) : `${formatCount(objects.length)} objects`}
      actions={
        <div className="object-actions">
          {type && <CommandButton id="settings.objectTypes" />}
          <CommandButton id="objects.toLayer" />
        </div>
      }
    >
      <TextField
        label="Name"
        placeholder="None"
        value={objects[0].name}
        mixed={objects.some(({ name }) => name !== objects[0].name)}
        onCommit={(name) => rename(editor, objects, name.trim(), scene)}
      />
      <TypeChoice binding={binding} />
      <TypeFields binding={binding} />
      <TextShapeField binding={binding} />
      <SelectField {...roleField} options={kinds.map((kind) => ({ value: kind, label: KINDS[kind].label }))} />
      {!roleField.mixed && <RoleFields binding={binding} />}
    </Section>
  );
}

function OtherFields({ binding: { selected, field } }: { binding: Binding }) {
  const editor = useEditor();
  const [{ layerId }] = selected;
  return (
    <Section>
      <SelectField
        label="On layer"
        value={layerId}
        mixed={selected.some((each) => each.layerId !== layerId)}
        options={openObjectLayers(editor).map(({ id, name }) => ({ value: id, label: name }))}
        onCommit={(id) => moveSelectionToLayer(editor, id)}
      />
      <TextField
        placeholder={selected[0].object.type === undefined ? "The game's own" : "The type's name"}
        {...field(
          'Class',
          ({ className }) => className,
          (object, className) => ({ ...object, className }),
        )}
      />
      <CheckboxField
        {...field(
          'Visible',
          ({ visible }) => visible,
          (object, visible) => ({ ...object, visible }),
        )}
      />
    </Section>
  );
}

/** Edits the properties that all the selected objects share. Their other properties are kept. */
function SharedProperties({ binding: { selected, edit } }: { binding: Binding }) {
  const isAmong = (properties: Property[], property: Property) => properties.some((each) => isSameData(each, property));
  const project = currentProject(useEditor());
  const shownOf = (object: SceneObject) =>
    object.properties.filter((property) => !isValueAsImported(project, object, property));
  const shared = shownOf(selected[0].object).filter((property) =>
    selected.every(({ object }) => isAmong(object.properties, property)),
  );
  const change = (next: Property[], label: string) =>
    edit(label, (object) => {
      const isOwn = (property: Property) =>
        !isAmong(shared, property) && !next.some(({ name }) => name === property.name);
      return { ...object, properties: [...next, ...object.properties.filter(isOwn)] };
    });
  return (
    <>
      <PropertiesEditor properties={shared} onChange={change} />
      {selected.some(({ object }) => shownOf(object).length > shared.length) && (
        <p className="note object-footnote">Properties that differ are not shown.</p>
      )}
    </>
  );
}

function ObjectFields() {
  const editor = useEditor();
  const [selected] = useEditorState(() => [selectedObjects(editor)] as const);
  if (!selected.length) return null;
  const binding = bindSelection(editor, selected);
  return (
    <>
      <VertexFields binding={binding} />
      <MainFields binding={binding} />
      <ShapeFields binding={binding} />
      <SharedProperties binding={binding} />
      <OtherFields binding={binding} />
    </>
  );
}

export const objectInspector: Inspector = {
  order: 10,
  applies: hasSelection,
  Content: ObjectFields,
};
