import { fitsShape, KIND_NAMES, KINDS } from '../../../../core/scene/kinds/kinds.ts';
import { RoleFields } from './RoleFields.tsx';
import '../objects.css';
import type { Property } from '../../../../core/scene/properties.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { objectKind } from '../../../kernel/document/object-names.ts';
import { isSameData } from '../../../kernel/document/same-data.ts';
import type { Inspector } from '../../../kernel/feature.ts';
import { currentScene } from '../../../kernel/view/current.ts';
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
      title={objects.length === 1 ? objectKind(objects[0]) : `${formatCount(objects.length)} objects`}
      actions={<CommandButton id="objects.toLayer" />}
    >
      <TextField
        label="Name"
        placeholder="None"
        value={objects[0].name}
        mixed={objects.some(({ name }) => name !== objects[0].name)}
        onCommit={(name) => rename(editor, objects, name.trim(), scene)}
      />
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
        placeholder="The game's own"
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
  const shared = selected[0].object.properties.filter((property) =>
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
      {selected.some(({ object }) => object.properties.length > shared.length) && (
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
