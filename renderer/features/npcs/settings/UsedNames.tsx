import { X } from 'lucide-react';
import type { ReplaceWord } from '../../../../core/scene/edits/owned-words.ts';
import { useEditor } from '../../../kernel/context.ts';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { OwnNameField } from '../forms/Card.tsx';

/** Names that exist only by being used. Each can be changed or taken away wherever it is used. */
export function UsedNames({ noun, names, follow }: { noun: string; names: string[]; follow: ReplaceWord }) {
  const editor = useEditor();
  const among = names.map((name) => ({ name }));
  const fields = names.map((name, index) => (
    <div key={name} className="field-and-button">
      <OwnNameField
        noun={noun}
        hideLabel
        among={among}
        index={index}
        onRename={(next) => tryEdit(editor, `Rename ${noun}`, (project) => follow(project, name, next))}
      />
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        onClick={() => tryEdit(editor, `Remove ${noun}`, (project) => follow(project, name, ''))}
      />
    </div>
  ));
  return <div className="used-names">{fields}</div>;
}
