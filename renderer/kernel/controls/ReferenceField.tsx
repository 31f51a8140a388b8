import { findReferred, type Named, type Reference } from '../../../core/scene/references/reference.ts';
import type { FieldProps } from '../../ui/fields.tsx';
import { type Option, SelectField } from '../../ui/SelectField.tsx';

interface Props extends FieldProps<Reference> {
  elements: readonly (Named & { color?: string })[];
  /** The label of the empty reference, where that may be chosen. */
  emptyLabel?: string;
  /** Names that are valid though no element has them. */
  freeNames?: readonly string[];
}

/** Shows elements by name and gives the chosen one's id. A reference that leads nowhere is shown as such. */
export function ReferenceField({ elements, emptyLabel, freeNames = [], ...field }: Props) {
  const value = findReferred(elements, field.value)?.id ?? field.value;
  const options: Option<Reference>[] = [
    ...(emptyLabel ? [{ value: '', label: emptyLabel }] : []),
    ...elements.map(({ id, name, color }) => ({ value: id, label: name, color })),
    ...freeNames.map((name) => ({ value: name, label: name })),
  ];
  if (value !== '' && !options.some((option) => option.value === value)) {
    options.push({ value, label: typeof value === 'string' ? `${value} (missing)` : '(deleted)' });
  }
  return <SelectField {...field} value={value} options={options} />;
}
