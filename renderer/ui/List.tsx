import './list.css';
import { Pencil } from 'lucide-react';
import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { afterMenuCloses } from './after-menu.ts';

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.row-main')];
  const at = event.target instanceof HTMLElement ? rows.indexOf(event.target) : -1;
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key];
  if (at < 0 || to === undefined || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  rows[to]?.focus();
  // In a list with no selected row, a click runs an action instead of selecting.
  const isChoice = rows.some((row) => row.hasAttribute('aria-current'));
  if (isChoice && !rows[to]?.hasAttribute('aria-expanded')) rows[to]?.click();
}

interface ListProps extends ComponentProps<'ul'> {
  label: string;
  /** When this changes, the chosen row is scrolled into view. */
  chosen?: unknown;
}

/** The arrow keys move the choice among its rows. */
export function List({ label, chosen, children, ...rest }: ListProps) {
  const id = useId();
  useEffect(() => {
    if (chosen)
      document.getElementById(id)?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [id, chosen]);
  return (
    <ul id={id} className="list" aria-label={label} {...rest} onKeyDown={moveByArrows}>
      {children}
    </ul>
  );
}

/** A menu item that renames the chosen row of the list with this label, as F2 does. */
export function renameChosenRow(list: string) {
  const pressF2 = () =>
    document
      .querySelector(`[aria-label="${list}"] [aria-current="true"]`)
      ?.dispatchEvent(new globalThis.KeyboardEvent('keydown', { key: 'F2', bubbles: true, cancelable: true }));
  return { label: 'Rename', icon: Pencil, keys: 'F2', run: () => afterMenuCloses(pressF2) };
}

function NameInput({ name, onDone }: { name: string; onDone(name: string): void }) {
  return (
    <input
      className="row-name-input"
      aria-label="New name"
      defaultValue={name}
      ref={(input) => {
        if (input && document.activeElement !== input) input.select();
      }}
      // The text's own menu opens, not the list's.
      onContextMenu={(event) => event.stopPropagation()}
      onBlur={({ target }) => onDone(target.value.trim() || name)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = name;
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
    />
  );
}

interface RowProps extends Omit<ComponentProps<'li'>, 'onSelect'> {
  name: string;
  icon?: ReactNode;
  /** Quiet text after the name. */
  detail?: ReactNode;
  selected?: boolean;
  dimmed?: boolean;
  /** For a heading that opens and folds the rows under it. */
  expanded?: boolean;
  depth?: number;
  onSelect(event: MouseEvent): void;
  /** A double click or Enter. */
  onOpen?(): void;
  /** With this, a double click or F2 renames the row in place. */
  onRename?(name: string): void;
  /** Icon buttons, shown under the pointer. One with `data-lasting` always shows. */
  actions?: ReactNode;
}

export function ListRow({
  name,
  icon,
  detail,
  selected,
  dimmed,
  expanded,
  depth = 0,
  onSelect,
  onOpen,
  onRename,
  actions,
  ...rest
}: RowProps) {
  const [renaming, setRenaming] = useState(false);
  const main = useRef<HTMLButtonElement>(null);
  const startRenaming = onRename && (() => setRenaming(true));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') onOpen?.();
    if (event.key !== 'F2' || !startRenaming) return;
    // Otherwise the key would go on to the command that renames the selected objects.
    event.preventDefault();
    startRenaming();
  }
  function finishRenaming(typed: string): void {
    setRenaming(false);
    // After Enter or Esc nothing has the focus, and the keyboard would lose its place in the list.
    requestAnimationFrame(() => document.activeElement === document.body && main.current?.focus());
    if (typed !== name) onRename?.(typed);
  }
  return (
    <li
      {...rest}
      draggable={rest.draggable && !renaming}
      className="row"
      data-selected={selected}
      data-dimmed={dimmed}
      style={{ paddingLeft: depth * 14 }}
    >
      {renaming ? (
        <NameInput name={name} onDone={finishRenaming} />
      ) : (
        <button
          ref={main}
          type="button"
          className="row-main"
          aria-current={selected}
          aria-expanded={expanded}
          onClick={onSelect}
          onContextMenu={selected === undefined ? undefined : onSelect}
          onDoubleClick={onOpen ?? startRenaming}
          onKeyDown={onKeyDown}
        >
          {icon}
          <span className="row-name">{name}</span>
          {detail && <span className="row-detail">{detail}</span>}
        </button>
      )}
      {actions && <div className="row-actions">{actions}</div>}
    </li>
  );
}
