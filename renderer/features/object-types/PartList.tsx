import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { nameProblem } from '../../../core/scene/edits/names.ts';
import { newNamed } from '../../../core/scene/object-types/edits.ts';
import type { Named } from '../../../core/scene/references/reference.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Section } from '../../ui/layout.tsx';
import { useRowDrag } from '../../ui/use-row-drag.ts';

interface Props<Part> {
  noun: 'field' | 'value';
  parts: readonly Part[];
  iconOf(part: Part): ReactNode;
  detailOf(part: Part): string;
  newPart(named: Named): Part;
  onChange(label: string, parts: Part[]): void;
  onRename(part: Part, name: string): void;
  onRemove(part: Part): void;
  emptyText: string;
  /** The chosen part's settings, under its name. */
  children(part: Part): ReactNode;
}

/** The fields of a type or the values of an enum: to add, order, rename and delete, above the settings of one. */
export function PartList<Part extends Named>(props: Props<Part>) {
  const { noun, parts, onChange, onRename } = props;
  const [choice, setChoice] = useState<{ id?: number; isNew?: true }>({});
  const chosen = parts.find(({ id }) => id === choice.id) ?? parts.at(0);
  const place = chosen ? parts.indexOf(chosen) : -1;
  const form = useRef<HTMLDivElement>(null);
  // A new part is named first.
  useEffect(() => {
    if (choice.isNew) form.current?.querySelector('input')?.focus();
  }, [choice]);

  function move(from: number, to: number): void {
    if (from !== to) onChange(`Move ${noun}`, parts.toSpliced(from, 1).toSpliced(to, 0, parts[from]));
    setChoice({ id: parts[from].id });
  }
  const { listProps, dropOn } = useRowDrag((id, targetId, position) => {
    const [from, target] = [id, targetId].map((wanted) => parts.findIndex((part) => part.id === wanted));
    move(from, target + Number(position === 'below') - Number(from < target));
  });
  function add(): void {
    const named = newNamed(parts, noun === 'field' ? 'field' : 'Value');
    onChange(`Add ${noun}`, [...parts, props.newPart(named)]);
    setChoice({ id: named.id, isNew: true });
  }

  return (
    <div className="part-list">
      <div>
        <h3>{noun === 'field' ? 'Fields' : 'Values'}</h3>
        <List label={`Its ${noun}s`} chosen={chosen?.id} {...listProps}>
          {parts.map((part) => (
            <ListRow
              key={part.id}
              draggable
              data-row={part.id}
              data-drop={dropOn(part.id)}
              name={part.name}
              icon={props.iconOf(part)}
              detail={props.detailOf(part)}
              selected={part === chosen}
              onSelect={() => setChoice({ id: part.id })}
              onRename={(name) => onRename(part, name)}
            />
          ))}
        </List>
        {!chosen && <p className="note">{props.emptyText}</p>}
        <div className="button-row">
          <Button icon={Plus} onClick={add}>
            Add {noun}
          </Button>
          <IconButton
            icon={ArrowUp}
            label={`Move ${noun} up`}
            disabled={place < 1}
            onClick={() => move(place, place - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move ${noun} down`}
            disabled={place === parts.length - 1}
            onClick={() => move(place, place + 1)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${noun}`}
            disabled={!chosen}
            onClick={() => chosen && props.onRemove(chosen)}
          />
        </div>
      </div>
      {chosen && (
        <div key={chosen.id} ref={form}>
          <Section>
            <TextField
              label={noun === 'field' ? 'Field name' : 'Value name'}
              value={chosen.name}
              problem={(name) => nameProblem(parts, chosen.id, name, noun)}
              onCommit={(name) => name.trim() !== chosen.name && onRename(chosen, name.trim())}
            />
            {props.children(chosen)}
          </Section>
        </div>
      )}
    </div>
  );
}
