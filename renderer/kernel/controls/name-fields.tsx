import { type FieldProps, TextField } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { type Suggest, Suggestions } from './Suggestions.tsx';

/** Picks something that is referred to by name. An unknown name is still shown, marked as missing. */
export function NameField({ names, unnamed, ...field }: FieldProps<string> & { names: string[]; unnamed?: string }) {
  const options = [...new Set(names)].map((name) => ({ value: name, label: name }));
  if (unnamed) options.unshift({ value: '', label: unnamed });
  if (field.value && !names.includes(field.value))
    options.push({ value: field.value, label: `${field.value} (missing)` });
  return <SelectField {...field} options={options} />;
}

interface WordProps {
  placeholder?: string;
  suggest?: Suggest;
}

/** A name that needs no definition, such as a key's. It is trimmed, so that it matches its other uses. */
export function WordField({ suggest, onCommit, ...field }: FieldProps<string> & WordProps) {
  const chosen = field.mixed ? [] : [field.value];
  const pick = (word: string) => chosen.includes(word) || onCommit(word);
  const after = suggest && <Suggestions label={field.label} suggest={suggest} chosen={chosen} onPick={pick} />;
  return <TextField {...field} after={after} onCommit={(text) => onCommit(text.trim())} />;
}

/** A list of words, typed with commas between them. */
export function WordsField({ value, suggest, onCommit, ...field }: FieldProps<string[]> & WordProps) {
  const split = (text: string) => [...new Set(text.split(',').flatMap((word) => word.trim() || []))];
  const chosen = field.mixed ? [] : value;
  const toggle = (word: string) =>
    onCommit(chosen.includes(word) ? chosen.filter((each) => each !== word) : [...chosen, word]);
  const after = suggest && <Suggestions label={field.label} suggest={suggest} chosen={chosen} onPick={toggle} />;
  return (
    <TextField
      placeholder="None"
      {...field}
      after={after}
      value={value.join(', ')}
      onCommit={(text) => onCommit(split(text))}
    />
  );
}
