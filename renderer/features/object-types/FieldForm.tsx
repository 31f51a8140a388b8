// The settings of one field of a type.
import { addEnum, changeField, enumForField, retyped } from '../../../core/scene/object-types/edits.ts';
import { enumsOf, type ObjectType, objectTypesOf } from '../../../core/scene/object-types/object-type.ts';
import { fieldDefault, type TypeField } from '../../../core/scene/object-types/type-field.ts';
import { itemsOf } from '../../../core/scene/object-types/values.ts';
import type { Project } from '../../../core/scene/project.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { CheckboxField, TextField } from '../../ui/fields.tsx';
import { OptionalNumberField } from '../../ui/OptionalNumberField.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { ValueControl } from '../objects/index.ts';
import { Membership, withMember } from '../settings/index.ts';
import { editDefinitions } from './change.ts';
import { EnumValues } from './EnumValues.tsx';
import { FIELD_TYPES } from './field-types.ts';

/** Undefined removes a setting. */
type SetField = (settings: Partial<TypeField>) => void;

const PLAIN_TYPES = ['number', 'text', 'flag', 'color', 'point', 'reference'] as const;
const NEW_ENUM = 'new enum';

function Bounds(props: {
  label: string;
  min?: number;
  max?: number;
  isCount?: boolean;
  onCommit(bounds: { min?: number; max?: number }): void;
}) {
  const { label, min, max, isCount, onCommit } = props;
  const [least, most] = isCount ? [0, 2 ** 31] : [];
  return (
    <div className="field">
      <span>{label}</span>
      <div className="pivot-field">
        <OptionalNumberField
          label={`${label}: least`}
          hideLabel
          placeholder="Least"
          range={{ min: least, max: max ?? most, whole: isCount }}
          value={min}
          onCommit={(next) => onCommit({ min: next })}
        />
        <OptionalNumberField
          label={`${label}: most`}
          hideLabel
          placeholder="Most"
          range={{ min: min ?? least, max: most, whole: isCount }}
          value={max}
          onCommit={(next) => onCommit({ max: next })}
        />
      </div>
    </div>
  );
}

function Choice<Value extends string>(props: {
  label: string;
  value?: Value;
  labels: [usual: string, ...others: [Value, string][]];
  onCommit(value?: Value): void;
}) {
  const [usual, ...others] = props.labels;
  const options = [{ value: undefined, label: usual }, ...others.map(([value, label]) => ({ value, label }))];
  return (
    <SelectField<Value | undefined>
      label={props.label}
      value={props.value}
      options={options}
      onCommit={props.onCommit}
    />
  );
}

/** Those that depend on what the field holds. */
function TypeSettings({ field, set }: { field: TypeField; set: SetField }) {
  const editor = useEditor();
  const types = useEditorState(() => objectTypesOf(currentProject(editor)));
  switch (field.type) {
    case 'number':
      return (
        <>
          <Bounds label="Range" min={field.min} max={field.max} onCommit={set} />
          <CheckboxField label="Whole" value={!!field.whole} onCommit={(on) => set({ whole: on || undefined })} />
          <TextField
            label="Unit"
            placeholder="None"
            value={field.unit ?? ''}
            onCommit={(unit) => set({ unit: unit.trim() || undefined })}
          />
          <Choice
            label="On the map"
            value={field.drawnAs}
            labels={['Not shown', ['radius', 'Radius'], ['radius in cells', 'Radius in cells']]}
            onCommit={(drawnAs) => set({ drawnAs })}
          />
        </>
      );
    case 'text':
      return (
        <Choice
          label="Form"
          value={field.form}
          labels={['One line', ['lines', 'Several lines'], ['file', 'Path of a file']]}
          onCommit={(form) => set({ form })}
        />
      );
    case 'enum':
      return (
        <CheckboxField
          label="Gives picture"
          value={!!field.givesPicture}
          onCommit={(on) => set({ givesPicture: on || undefined })}
        />
      );
    case 'point':
      return (
        <>
          <CheckboxField
            label="In cells"
            value={!!field.grid}
            onCommit={(on) => set({ grid: on ? currentScene(editor).tileWidth : undefined })}
          />
          {field.list && (
            <Choice
              label="On the map"
              value={field.drawnAs}
              labels={['Star', ['path', 'Path'], ['loop', 'Loop']]}
              onCommit={(drawnAs) => set({ drawnAs })}
            />
          )}
        </>
      );
    case 'reference': {
      const allowed = field.objectTypes ?? [];
      const allow = (ids: number[]) => set({ objectTypes: ids.length ? ids : undefined });
      return (
        <>
          <p className="note">
            {allowed.length ? 'It refers only to these types:' : 'It refers to any object, unless you choose types:'}
          </p>
          <Membership elements={types} members={allowed} onCommit={(id, on) => allow(withMember(allowed, id, on))} />
        </>
      );
    }
    default:
      return null;
  }
}

export function FieldForm({ type, field }: { type: ObjectType; field: TypeField }) {
  const editor = useEditor();
  const enums = useEditorState(() => enumsOf(currentProject(editor)));
  const change = (project: Project, next: (old: TypeField) => TypeField) =>
    changeField(project, type.id, field.id, next);
  const set: SetField = (settings) =>
    void editDefinitions(editor, 'Change field', (project) => change(project, (old) => withFields(old, settings)));

  /** A number is the id of an enum. */
  function retype(held: (typeof PLAIN_TYPES)[number] | typeof NEW_ENUM | number): void {
    void editDefinitions(editor, 'Change field', (project) => {
      if (held !== NEW_ENUM)
        return change(project, (old) =>
          retyped(old, typeof held === 'number' ? { type: 'enum', enum: held } : { type: held }),
        );
      const made = enumForField(project, type, field);
      return change(addEnum(project, made), (old) => retyped(old, { type: 'enum', enum: made.id }));
    });
  }

  const choices = field.type === 'enum' ? enums.find(({ id }) => id === field.enum) : undefined;
  const { list } = field;
  return (
    <>
      <SelectField<Parameters<typeof retype>[0]>
        label="Holds"
        value={field.type === 'enum' ? field.enum : field.type}
        options={[
          ...PLAIN_TYPES.map((value) => ({ value, label: FIELD_TYPES[value].label })),
          ...enums.map(({ id, name }) => ({ value: id, label: `Enum: ${name}` })),
          { value: NEW_ENUM, label: 'New enum' },
        ]}
        onCommit={retype}
      />
      {choices && <EnumValues choices={choices} />}
      {choices && (
        <p className="note enum-summary">
          {choices.values.map(({ name }) => name).join(', ') || 'It has no values yet.'}
        </p>
      )}
      <div className="flag-pair">
        <CheckboxField label="List" value={!!list} onCommit={(on) => set({ list: on ? {} : undefined })} />
        {field.type !== 'flag' && (
          <CheckboxField
            label="Required"
            value={!!field.required}
            onCommit={(on) => set({ required: on || undefined })}
          />
        )}
      </div>
      {list && (
        <Bounds label="Items" isCount {...list} onCommit={(bounds) => set({ list: withFields(list, bounds) })} />
      )}
      {field.type !== 'point' && field.type !== 'reference' && (
        <ValueControl
          label="Default"
          field={field}
          value={fieldDefault(field)}
          onCommit={(value) =>
            set({ default: itemsOf(value).length && value !== false && value !== '' ? value : undefined })
          }
        />
      )}
      <TypeSettings field={field} set={set} />
      <TextField
        label="Hint"
        placeholder="None"
        value={field.description ?? ''}
        onCommit={(text) => set({ description: text.trim() || undefined })}
      />
    </>
  );
}
