import type { Value } from '../../../../core/scene/npcs/behaviours.ts';
import { type FieldProps, TextField } from '../../../ui/fields.tsx';
import { looksLikeNumber, readNumber } from '../../../ui/read-number.ts';

function readValue(text: string): { value?: Value; problem?: string } {
  if (text === 'true' || text === 'false') return { value: text === 'true' };
  return looksLikeNumber(text) ? readNumber(text, {}) : { value: text };
}

/** A number, true or false when it reads as one, and otherwise text. Numbers are read as in a number field. */
export function ValueField({ value, onCommit, ...field }: FieldProps<Value>) {
  return (
    <TextField
      {...field}
      value={String(value)}
      problem={(text) => readValue(text.trim()).problem}
      onCommit={(text) => onCommit(readValue(text.trim()).value ?? value)}
    />
  );
}
