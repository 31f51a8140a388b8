import { List } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../../core/formats/text.ts';
import {
  addEnum,
  changeEnum,
  changeEnumValue,
  removeEnum,
  removeEnumValue,
} from '../../../core/scene/object-types/edits.ts';
import { type Enum, type EnumValue, enumsOf, objectTypesOf } from '../../../core/scene/object-types/object-type.ts';
import type { Loss } from '../../../core/scene/object-types/redefine.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { Reference } from '../../../core/scene/references/reference.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { ReferenceField } from '../../kernel/controls/ReferenceField.tsx';
import type { Close } from '../../kernel/dialogs.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';
import { Section } from '../../ui/layout.tsx';
import { OptionalColorField } from '../objects/index.ts';
import { Catalogue } from '../settings/index.ts';
import { editDefinitions, lossLines, lossSummary } from './change.ts';
import { EnumValues } from './EnumValues.tsx';
import { PartList } from './PartList.tsx';
import { PictureField } from './PictureField.tsx';
import { TypePicture } from './TypePicture.tsx';

function RemovalDialog({
  gone,
  others,
  losses,
  close,
}: {
  gone: EnumValue;
  others: EnumValue[];
  losses: Loss[];
  close: Close<Reference>;
}) {
  const project = useEditorState(currentProject);
  const [replacement, setReplacement] = useState<Reference>('');
  return (
    <DeleteDialog name={gone.name} onCancel={close} onDelete={() => close(replacement)}>
      <ReferenceField
        label="Replace by"
        elements={others}
        emptyLabel="Nothing"
        value={replacement}
        onCommit={setReplacement}
      />
      <p className="note">{replacement === '' ? lossSummary(losses) : 'These get the other value:'}</p>
      <ul className="question-items">
        {lossLines(project, losses).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </DeleteDialog>
  );
}

async function removeValue(editor: Editor, { id, values }: Enum, gone: EnumValue): Promise<void> {
  const { losses } = removeEnumValue(currentProject(editor), id, gone.id);
  const others = values.filter((value) => value !== gone);
  const answer = losses.length
    ? await editor.dialogs.open<Reference>((close) => <RemovalDialog {...{ gone, others, losses, close }} />)
    : '';
  if (answer === undefined) return;
  const replacement = typeof answer === 'number' ? answer : undefined;
  tryEdit(editor, 'Delete value', (project) => removeEnumValue(project, id, gone.id, replacement).project);
}

/** Such as "Chest: loot". */
const fieldsUsing = (project: Project, { id }: Enum) =>
  objectTypesOf(project).flatMap(({ name, fields }) =>
    fields.flatMap((field) => (field.type === 'enum' && field.enum === id ? `${name}: ${field.name}` : [])),
  );

async function mayRemove(editor: Editor, gone: Enum): Promise<boolean> {
  const items = fieldsUsing(currentProject(editor), gone);
  const message = 'These fields become text, and keep the names of their values.';
  return (
    !items.length || !!(await askChoice(editor, { title: `Delete "${gone.name}"?`, message, items, danger: 'Delete' }))
  );
}

function Values({ choices }: { choices: Enum }) {
  const editor = useEditor();
  const set = (label: string, { id }: EnumValue, fields: Partial<EnumValue>) =>
    editDefinitions(editor, label, (project) =>
      changeEnumValue(project, choices.id, id, (value) => withFields(value, fields)),
    );
  return (
    <PartList<EnumValue>
      noun="value"
      parts={choices.values}
      emptyText="It has no values yet."
      iconOf={(value) => <TypePicture of={{ ...value, shape: 'point' }} side={16} />}
      detailOf={() => ''}
      newPart={(named) => named}
      onChange={(label, values) =>
        editDefinitions(editor, label, (project) => changeEnum(project, choices.id, (each) => ({ ...each, values })))
      }
      onRename={(value, name) => set('Rename value', value, { name })}
      onRemove={(value) => removeValue(editor, choices, value)}
    >
      {(value) => (
        <>
          <OptionalColorField
            label="Colour"
            value={value.color}
            onCommit={(color) => set('Change colour', value, { color })}
          />
          <PictureField value={value.tile} onCommit={(tile) => set('Change picture', value, { tile })} />
        </>
      )}
    </PartList>
  );
}

export function EnumsPage() {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  return (
    <Catalogue
      noun="enum"
      elements={enumsOf(project)}
      emptyText="An enum is a list of named values, such as Sword, Bread and Key, for the fields of object types to choose from."
      iconOf={() => <List />}
      detailOf={({ values }) => counted(values.length, 'value')}
      add={(each, id, name) => addEnum(each, { id, name, values: [] })}
      rename={(each, id, name) => changeEnum(each, id, (old) => ({ ...old, name })).project}
      mayRemove={(gone) => mayRemove(editor, gone)}
      remove={(each, id) => removeEnum(each, id).project}
    >
      {(choices) => (
        <div className="type-columns">
          <Section>
            <EnumValues choices={choices} />
            <p className="note">
              {fieldsUsing(project, choices).length
                ? `Used by ${fieldsUsing(project, choices).join(', ')}.`
                : 'No field uses it yet.'}
            </p>
          </Section>
          <Values choices={choices} />
        </div>
      )}
    </Catalogue>
  );
}
