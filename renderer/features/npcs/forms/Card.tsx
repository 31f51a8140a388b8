import './forms.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameProblem } from '../../../../core/scene/edits/names.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';

interface CardProps {
  title: string;
  hint?: string;
  hasError?: boolean;
  actions?: ReactNode;
  onRemove(): void;
  children?: ReactNode;
}

/** One element of a list, with its own fields. */
export function Card({ title, hint, hasError, actions, onRemove, children }: CardProps) {
  return (
    <fieldset className="rule-card" aria-label={title}>
      <div className="rule-card-heading">
        <strong className={hasError ? 'error' : undefined} title={hint}>
          {title}
        </strong>
        {actions}
        <IconButton icon={X} label={`Remove ${title}`} onClick={onRemove} />
      </div>
      {children}
    </fieldset>
  );
}

interface OwnNameProps {
  noun: string;
  among: readonly { name: string }[];
  index: number;
  hideLabel?: boolean;
  onRename(name: string): void;
}

/** The name of a list item. It must be unique in the list. */
export function OwnNameField({ noun, among, index, hideLabel, onRename }: OwnNameProps) {
  const numbered = among.map(({ name }, id) => ({ id, name }));
  const { name } = among[index];
  return (
    <TextField
      label={`${noun[0].toUpperCase()}${noun.slice(1)}`}
      hideLabel={hideLabel}
      value={name}
      problem={(text) => nameProblem(numbered, index, text, noun)}
      onCommit={(text) => text.trim() !== name && onRename(text.trim())}
    />
  );
}
