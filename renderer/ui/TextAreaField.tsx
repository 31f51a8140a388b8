import './text-area.css';
import { useState } from 'react';
import { Field, type FieldProps } from './fields.tsx';

/** Text of several lines. It commits on leaving and on Ctrl+Enter, and Esc puts the value back. */
export function TextAreaField({ label, hideLabel, value, onCommit, disabled }: FieldProps<string>) {
  // As in TextField, the draft keeps the `onCommit` that it was begun with.
  const [draft, setDraft] = useState<{ text: string; commit(text: string): void } | null>(null);
  function finish(): void {
    setDraft(null);
    if (draft) draft.commit(draft.text);
  }
  const commit = draft?.commit ?? ((text: string) => text !== value && onCommit(text));
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <textarea
          id={id}
          className="text-area"
          value={draft?.text ?? value}
          disabled={disabled}
          spellCheck={false}
          data-draft={draft ? '' : undefined}
          onChange={({ target }) => setDraft({ text: target.value, commit })}
          onBlur={finish}
          onKeyDown={({ key, ctrlKey, metaKey }) => {
            if (key === 'Escape') setDraft(null);
            if (key === 'Enter' && (ctrlKey || metaKey)) finish();
          }}
        />
      )}
    </Field>
  );
}
