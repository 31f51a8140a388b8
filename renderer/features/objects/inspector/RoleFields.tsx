// The fields of the selected objects' role, as the kind's descriptor lists them.

import {
  defaultOf,
  type Field,
  type FieldValue,
  isDefault,
  isReference,
  type NumberField as NumberDescriptor,
  wordsIn,
} from '../../../../core/scene/kinds/field.ts';
import { KINDS, valuesOf } from '../../../../core/scene/kinds/kinds.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import { CheckboxField, type FieldProps, NumberField } from '../../../ui/fields.tsx';
import { OptionalNumberField } from '../../../ui/OptionalNumberField.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { WORD_SUGGESTIONS } from '../../npcs/index.ts';
import type { Binding } from './binding.ts';
import { RoadFields } from './RoadFields.tsx';
import { ElementReferenceField, ObjectReferenceField } from './reference-fields.tsx';

type Props<Of extends Field = Field> = FieldProps<FieldValue | undefined> & { field: Of };

const RANGES = {
  'above zero': { above: 0 },
  'from zero up': { min: 0 },
  coordinate: { min: -LIMITS.coordinate.most, max: LIMITS.coordinate.most },
};

function AmountField({ field, value, onCommit, ...rest }: Props<NumberDescriptor>) {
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

function RoleField({ field, binding, ...props }: Props & { binding: Binding }) {
  const value = props.value ?? defaultOf(field);
  const placeholder = field.placeholder ?? 'None';
  const reference = isReference(value) ? value : '';
  switch (field.type) {
    case 'flag':
      return <CheckboxField {...props} value={value === true} />;
    case 'number':
      return <AmountField {...props} field={field} />;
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
      return <ElementReferenceField {...props} value={reference} field={field} />;
    case 'object':
      return <ObjectReferenceField {...props} value={reference} field={field} binding={binding} />;
    case 'list':
      // Roads are the only list. They have a form of their own, which also shows those that lead here.
      return binding.selected.length === 1 && <RoadFields id={binding.selected[0].object.id} />;
    default:
      return null;
  }
}

/** For a selection whose roles are all of one kind. */
export function RoleFields({ binding }: { binding: Binding }) {
  const { role } = binding.selected[0].object;
  const values = valuesOf(role);
  return Object.entries(KINDS[role.kind].fields)
    .filter(([name, { shownWith }]) => !shownWith || values[shownWith] || values[name])
    .filter(([, { hiddenBy }]) => !hiddenBy || !values[hiddenBy])
    .map(([name, field]) => (
      <RoleField key={`${role.kind} ${name}`} {...binding.roleField(role.kind, name)} field={field} binding={binding} />
    ));
}
