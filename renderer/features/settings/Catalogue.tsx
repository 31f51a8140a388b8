import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { freeName, nameProblem } from '../../../core/scene/edits/names.ts';
import { newId } from '../../../core/scene/ids.ts';
import type { Project } from '../../../core/scene/project.ts';
import { useEditor } from '../../kernel/context.ts';
import type { Close } from '../../kernel/dialogs.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { Button } from '../../ui/Button.tsx';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { EmptyState, Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';

type Element = { id: number; name: string; color?: string };

interface ReplacementProps<T> {
  gone: T;
  others: readonly T[];
  offered: T;
  explanation: (gone: T, replacement: T) => string[];
  close: Close<number>;
}

function ReplacementDialog<T extends Element>({ gone, others, offered, explanation, close }: ReplacementProps<T>) {
  const [replacementId, setReplacementId] = useState(offered.id);
  return (
    <DeleteDialog name={gone.name} onCancel={close} onDelete={() => close(replacementId)}>
      <SelectField
        label="Replace by"
        value={replacementId}
        options={others.map(({ id, name, color }) => ({ value: id, label: name, color }))}
        onCommit={setReplacementId}
      />
      {explanation(gone, others.find(({ id }) => id === replacementId) ?? others[0]).map((sentence) => (
        <p key={sentence} className="note">
          {sentence}
        </p>
      ))}
    </DeleteDialog>
  );
}

interface CatalogueProps<T extends Element> {
  /** Such as "agent type". */
  noun: string;
  elements: readonly T[];
  firstChosen?: number;
  iconOf(element: T): ReactNode;
  detailOf(element: T): string;
  /** For a list whose elements have no ids of their own, and are numbered by place. */
  idOfNext?: number;
  add(project: Project, id: number, name: string): Project;
  rename(project: Project, id: number, name: string): Project;
  /** Asks the user first, where that is needed. */
  mayRemove?(gone: T): Promise<boolean>;
  remove(project: Project, id: number, replacementId: number): Project;
  /**
   * Describes what moves to the replacement of a deleted element.
   * Without this, no replacement is asked for, and the last element can be deleted too.
   */
  replacementNote?(gone: T, replacement: T): string[];
  /** The replacement to offer first. The default is the first of the list. */
  mostAlike?(gone: T, others: readonly T[]): T;
  /** Shown while there are none. */
  emptyText?: string;
  /** The chosen element's fields, under its name. */
  children(element: T): ReactNode;
}

/** A list of named elements to add, rename and delete, beside the fields of the chosen one. */
export function Catalogue<T extends Element>(props: CatalogueProps<T>) {
  const { noun, elements, iconOf, detailOf, children } = props;
  const editor = useEditor();
  const [chosenId, choose] = useState(props.firstChosen);
  const chosen: T | undefined = elements.find(({ id }) => id === chosenId) ?? elements[0];
  const rename = (id: number, name: string) =>
    tryEdit(editor, `Rename ${noun}`, (project) => props.rename(project, id, name.trim()));

  function add(): void {
    const name = freeName(elements, `New ${noun}`);
    const id = props.idOfNext ?? newId(elements);
    if (tryEdit(editor, `Add ${noun}`, (project) => props.add(project, id, name))) choose(id);
  }

  async function remove(gone: T): Promise<void> {
    const { replacementNote, mayRemove } = props;
    if (mayRemove && !(await mayRemove(gone))) return;
    const others = elements.filter((element) => element !== gone);
    const replacementId = !replacementNote
      ? gone.id
      : await editor.dialogs.open<number>((close) => (
          <ReplacementDialog
            gone={gone}
            others={others}
            offered={props.mostAlike?.(gone, others) ?? others[0]}
            explanation={replacementNote}
            close={close}
          />
        ));
    if (replacementId !== undefined)
      tryEdit(editor, `Delete ${noun}`, (project) => props.remove(project, gone.id, replacementId));
  }

  return (
    <div className="catalogue">
      <div className="catalogue-list">
        <List label={`The project's ${noun}s`}>
          {elements.map((element) => (
            <ListRow
              key={element.id}
              name={element.name}
              icon={iconOf(element)}
              detail={detailOf(element)}
              selected={element === chosen}
              onSelect={() => choose(element.id)}
              onRename={(name) => rename(element.id, name)}
            />
          ))}
        </List>
        <div className="button-row">
          <Button icon={Plus} onClick={add}>
            Add {noun}
          </Button>
          <Button
            icon={Trash2}
            tone="quiet"
            disabled={elements.length < (props.replacementNote ? 2 : 1)}
            onClick={() => chosen && remove(chosen)}
          >
            Delete
          </Button>
        </div>
      </div>
      {!chosen && props.emptyText && (
        <EmptyState icon={Plus} title={`No ${noun}s yet`}>
          {props.emptyText}
        </EmptyState>
      )}
      {chosen && (
        <div key={chosen.id}>
          <Section>
            <TextField
              label="Name"
              value={chosen.name}
              problem={(name) => nameProblem(elements, chosen.id, name, noun)}
              onCommit={(name) => name.trim() !== chosen.name && rename(chosen.id, name)}
            />
          </Section>
          {children(chosen)}
        </div>
      )}
    </div>
  );
}
