import { X } from 'lucide-react';
import type { FollowName } from '../../../core/scene/edits/npc-names.ts';
import { useEditor } from '../../editor/context.ts';
import { IconButton } from '../../ui/Button.tsx';
import { OwnNameField } from '../forms/Card.tsx';

/** Names that exist only by being used. Each can be changed or taken away wherever it is used. */
export function UsedNames({ noun, names, follow }: { noun: string; names: string[]; follow: FollowName }) {
  const { document } = useEditor();
  const among = names.map((name) => ({ name }));
  return names.map((name, index) => (
    <div key={name} className="field-and-button">
      <OwnNameField
        noun={noun}
        among={among}
        index={index}
        onRename={(next) => document.edit(`Rename ${noun}`, (project) => follow(project, name, next))}
      />
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        onClick={() => document.edit(`Remove ${noun}`, (project) => follow(project, name, ''))}
      />
    </div>
  ));
}
