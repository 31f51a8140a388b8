import type { PropertyValue } from '../../../core/scene/properties.ts';
import { NO_OBJECT } from '../../../core/scene/properties.ts';
import { useEditor } from '../../kernel/context.ts';
import { ReferenceField } from '../../kernel/controls/ReferenceField.tsx';
import { objectChoices } from '../../kernel/document/object-choices.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { CheckboxField, ColorField, type FieldProps, NumberField, TextField } from '../../ui/fields.tsx';
import { TextAreaField } from '../../ui/TextAreaField.tsx';
import { isColor } from './property-types.ts';

/** Offers the named objects of the scene in view: a map may have thousands of nameless colliders. */
function ObjectField(props: FieldProps<number>) {
  const choices = objectChoices(currentScene(useEditor()), ({ id, name }) => name !== '' || id === props.value);
  return (
    <ReferenceField
      {...props}
      elements={choices}
      emptyLabel="None"
      value={props.value === NO_OBJECT ? '' : props.value}
      onCommit={(id) => props.onCommit(id === '' ? NO_OBJECT : Number(id))}
    />
  );
}

/** The control for a value of any type. For a class it edits the class's name, and for a list it gives the length. */
export function ValueField({ label, value: held, onCommit }: FieldProps<PropertyValue>) {
  const field = <Held extends PropertyValue>(typed: Held): FieldProps<Held['value']> => ({
    label,
    hideLabel: true,
    value: typed.value,
    onCommit: (value) => onCommit({ ...typed, value } as Held),
  });
  switch (held.type) {
    case 'string':
      // A one-line field would drop the line breaks.
      return held.value.includes('\n') ? <TextAreaField {...field(held)} /> : <TextField {...field(held)} />;
    case 'file':
      return <TextField {...field(held)} placeholder="Path" />;
    case 'color':
      return (
        <div className="property-color">
          <ColorField {...field(held)} label={`${label} picker`} value={held.value || '#000000'} />
          <TextField
            {...field(held)}
            problem={(text) => (!text || isColor(text) ? undefined : 'Type a colour such as #4cc9f0.')}
          />
        </div>
      );
    case 'int':
    case 'float':
      return <NumberField {...field(held)} whole={held.type === 'int'} />;
    case 'object':
      return <ObjectField {...field(held)} />;
    case 'bool':
      return <CheckboxField {...field(held)} />;
    case 'class':
      return (
        <TextField
          label={`Class of ${label}`}
          hideLabel
          placeholder="Class"
          value={held.className ?? ''}
          onCommit={(className) => onCommit({ ...held, className: className || undefined })}
        />
      );
    case 'list':
      return (
        <span className="property-count">{held.value.length === 1 ? '1 entry' : `${held.value.length} entries`}</span>
      );
  }
}
