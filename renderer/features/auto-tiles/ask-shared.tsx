import { useState } from 'react';
import type { Named } from '../../../core/scene/references/reference.ts';
import type { Close } from '../../kernel/dialogs.ts';
import type { Editor } from '../../kernel/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SelectField } from '../../ui/SelectField.tsx';

interface Question<T> {
  title: string;
  /** Such as "Rule set". */
  label: string;
  note: string;
  existing: readonly T[];
  /** The default is a new one. */
  likely: T | undefined;
}

function SharedDialog<T extends Named>({ close, ...question }: Question<T> & { close: Close<T | 'new'> }) {
  const { title, label, note, existing, likely } = question;
  const [id, setId] = useState(likely?.id ?? null);
  const options = [
    ...existing.map((each) => ({ value: each.id, label: each.name })),
    { value: null, label: 'A new one' },
  ];
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button tone="primary" data-autofocus onClick={() => close(existing.find((each) => each.id === id) ?? 'new')}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title={title} onCancel={close} footer={footer}>
      <SelectField label={label} value={id} options={options} onCommit={setId} />
      <p className="note">{note}</p>
    </Dialog>
  );
}

/** Asks which of the things that scenes share a new layer is to use. With none to choose from, it asks nothing. */
export async function askShared<T extends Named>({ dialogs }: Editor, question: Question<T>) {
  if (!question.existing.length) return 'new';
  return dialogs.open<T | 'new'>((close) => <SharedDialog {...question} close={close} />);
}
