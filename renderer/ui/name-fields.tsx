import { type FieldProps, TextField } from './fields.tsx';
import { SelectField } from './SelectField.tsx';

/** Picks something that is referred to by name. A name that leads nowhere stays on show, marked as missing. */
export function NameField({ names, unnamed, ...field }: FieldProps<string> & { names: string[]; unnamed?: string }) {
  const options = [...new Set(names)].map((name) => ({ value: name, label: name }));
  if (unnamed) options.unshift({ value: '', label: unnamed });
  if (field.value && !names.includes(field.value))
    options.push({ value: field.value, label: `${field.value} (missing)` });
  return <SelectField {...field} options={options} />;
}

/** A list of words, typed with commas between them. */
export function WordsField({ value, onCommit, ...field }: FieldProps<string[]> & { placeholder?: string }) {
  const split = (text: string) => [...new Set(text.split(',').flatMap((word) => word.trim() || []))];
  return <TextField {...field} value={value.join(', ')} onCommit={(text) => onCommit(split(text))} />;
}
