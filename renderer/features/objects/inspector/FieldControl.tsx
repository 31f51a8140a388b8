// The control for one value of a field, as its descriptor says. Roles and a designer's types both use it.
import { X } from 'lucide-react';
import {
  defaultOf,
  type Field,
  type FieldValue,
  isDefault,
  isReference,
  type NumberField as NumberDescriptor,
  wordsIn,
} from '../../../../core/scene/kinds/field.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import {
  CheckboxField,
  ColorField,
  type FieldProps,
  Field as Labelled,
  NumberField,
  TextField,
} from '../../../ui/fields.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { TextAreaField } from '../../../ui/TextAreaField.tsx';
import { WORD_SUGGESTIONS } from '../../npcs/index.ts';
import { ElementReferenceField } from './reference-fields.tsx';

export type ControlProps<Of extends Field = Field> = FieldProps<FieldValue | undefined> & { field: Of };

const RANGES = {
  'above zero': { above: 0 },
  'from zero up': { min: 0 },
  coordinate: { min: -LIMITS.coordinate.most, max: LIMITS.coordinate.most },
};

const FIRST_COLOR = '#808080';

function AmountField({ field, value, onCommit, ...rest }: ControlProps<NumberDescriptor>) {
  const range = field.bound ? RANGES[field.bound] : { min: field.min, max: field.max, whole: field.whole };
  if (field.default !== null && !field.optional) {
    return <NumberField {...rest} {...range} unit={field.unit} value={Number(value)} onCommit={onCommit} />;
  }
  return (
    <OptionalNumberField
      {...rest}
      range={range}
      unit={field.unit}
      placeholder={field.placeholder ?? 'None'}
      value={typeof value === 'number' && !isDefault(field, value) ? value : undefined}
      onCommit={onCommit}
    />
  );
}

export function OptionalColorField({ value, onCommit, mixed, ...rest }: FieldProps<string | undefined>) {
  if (!value || mixed) {
    return (
      <Labelled {...rest}>
        {(id) => (
          <Button id={id} className="input empty-color" onClick={() => onCommit(value || FIRST_COLOR)}>
            {mixed ? 'Mixed' : 'None'}
          </Button>
        )}
      </Labelled>
    );
  }
  return (
    <div className="field-and-button">
      <ColorField {...rest} value={value} onCommit={onCommit} />
      <IconButton icon={X} label={`Empty ${rest.label}`} onClick={() => onCommit(undefined)} />
    </div>
  );
}

/** Nothing for a field whose control depends on the object that has it. Undefined empties a field. */
export function FieldControl({ field, ...props }: ControlProps) {
  const value = props.value ?? defaultOf(field);
  const placeholder = field.placeholder ?? 'None';
  switch (field.type) {
    case 'flag':
      return <CheckboxField {...props} value={value === true} />;
    case 'number':
      return <AmountField {...props} field={field} />;
    case 'text':
      if (field.form === 'lines') return <TextAreaField {...props} value={props.mixed ? '' : String(value)} />;
      return <TextField {...props} value={String(value)} placeholder={field.form ? 'A path' : placeholder} />;
    case 'color':
      return <OptionalColorField {...props} value={String(value)} />;
    case 'word':
      return (
        <WordField {...props} value={String(value)} placeholder={placeholder} suggest={WORD_SUGGESTIONS[field.of]} />
      );
    case 'words':
      return (
        <WordsField {...props} value={wordsIn(value)} placeholder={placeholder} suggest={WORD_SUGGESTIONS[field.of]} />
      );
    case 'choice':
      return <SelectField {...props} value={String(value)} options={field.choices} />;
    case 'element':
      return <ElementReferenceField {...props} value={isReference(value) ? value : ''} field={field} />;
    default:
      return null;
  }
}
