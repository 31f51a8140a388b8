import { type FieldProps, TextField } from './fields.tsx';
import { type NumberRange, readNumber } from './read-number.ts';

interface Props extends FieldProps<number | undefined> {
  range: NumberRange;
  /** Describes the value that applies while the field is empty. */
  placeholder: string;
  unit?: string;
}

/** A number that may be left out. */
export function OptionalNumberField({ value, range, onCommit, ...rest }: Props) {
  const read = (text: string) => (text.trim() ? readNumber(text, range) : undefined);
  return (
    <TextField
      {...rest}
      value={String(value ?? '')}
      problem={(text) => read(text)?.problem}
      onCommit={(text) => onCommit(read(text)?.value)}
    />
  );
}
