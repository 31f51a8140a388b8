import { counted } from '../../../core/formats/text.ts';
import {
  addObjectType,
  changeField,
  changeObjectType,
  newObjectType,
  removeObjectType,
} from '../../../core/scene/object-types/edits.ts';
import { typedObjectsOf } from '../../../core/scene/object-types/every-object.ts';
import { type ObjectType, objectTypesOf } from '../../../core/scene/object-types/object-type.ts';
import type { TypeField } from '../../../core/scene/object-types/type-field.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { Catalogue } from '../settings/index.ts';
import { editDefinitions, typeSetter } from './change.ts';
import { FieldForm } from './FieldForm.tsx';
import { FIELD_TYPES, fieldSummary } from './field-types.ts';
import { LookFields } from './LookFields.tsx';
import { PartList } from './PartList.tsx';
import { TypePicture } from './TypePicture.tsx';

function FieldIcon({ field }: { field: TypeField }) {
  const { icon: Icon } = FIELD_TYPES[field.type];
  return <Icon />;
}

function Fields({ type }: { type: ObjectType }) {
  const editor = useEditor();
  const set = typeSetter(editor, type.id);
  return (
    <PartList<TypeField>
      noun="field"
      parts={type.fields}
      emptyText="Fields are what each object of this type can set, such as its gold, its loot or the door that it opens."
      iconOf={(field) => <FieldIcon field={field} />}
      detailOf={(field) => fieldSummary(currentProject(editor), field)}
      newPart={(named) => ({ ...named, type: 'number' })}
      onChange={(label, fields) => set(label, { fields })}
      onRename={({ id }, name) =>
        editDefinitions(editor, 'Rename field', (project) =>
          changeField(project, type.id, id, (field) => ({ ...field, name })),
        )
      }
      onRemove={(gone) => set('Delete field', { fields: type.fields.filter((field) => field !== gone) })}
    >
      {(field) => <FieldForm type={type} field={field} />}
    </PartList>
  );
}

async function mayRemove(editor: Editor, { id, name }: ObjectType): Promise<boolean> {
  const count = typedObjectsOf(currentProject(editor)).filter(({ type }) => type === id).length;
  const message = `It has ${counted(count, 'object')}. Each stays on the map, with "${name}" as its class and its values as custom properties.`;
  return !count || !!(await askChoice(editor, { title: `Delete "${name}"?`, message, danger: 'Delete' }));
}

export function TypesPage({ first }: { first?: number }) {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const counts = new Map<number | undefined, number>();
  for (const { type } of typedObjectsOf(project)) counts.set(type, (counts.get(type) ?? 0) + 1);
  return (
    <Catalogue
      noun="object type"
      elements={objectTypesOf(project)}
      firstChosen={first}
      emptyText="An object type is a kind of thing in your game, such as a Chest or a Torch, with a look and fields of its own."
      iconOf={(type) => <TypePicture of={type} side={16} />}
      detailOf={({ id }) => String(counts.get(id) ?? '')}
      add={(each, id, name) =>
        addObjectType(each, { ...newObjectType(each, name, currentScene(editor).tileWidth), id })
      }
      rename={(each, id, name) => changeObjectType(each, id, (type) => ({ ...type, name })).project}
      mayRemove={(type) => mayRemove(editor, type)}
      remove={removeObjectType}
    >
      {(type) => (
        <div className="type-columns">
          <div>
            <LookFields type={type} />
          </div>
          <Fields type={type} />
        </div>
      )}
    </Catalogue>
  );
}
