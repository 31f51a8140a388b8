// A field calls `onCommit` once, when the user is done and the value has changed, so that an edit is one undo step.
import './fields.css';
import { Check, Minus } from 'lucide-react';
import { Checkbox } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { type NumberRange, readNumber } from './read-number.ts';
import { type RefusedText, useRefusalWarning } from './refused-text.ts';

export interface FieldProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  disabled?: boolean;
  /** The field edits several different values, so `value` is not shown. */
  mixed?: boolean;
  value: Value;
  onCommit(value: Value): void;
}

/** A label beside the control that `children` gives, which takes the id. */
export function Field({
  label,
  hideLabel,
  children,
}: {
  label: string;
  hideLabel?: boolean;
  children(id: string): ReactNode;
}) {
  const id = useId();
  return (
    <div className="field" data-bare={hideLabel}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  unit?: string;
  /** A button at its end. */
  after?: ReactNode;
  /** Says what is wrong with the text, if anything is. Such text is never committed. */
  problem?(text: string): string | undefined;
  /** The text after an arrow key: up is 1 and down -1, times ten with Shift. */
  stepped?(text: string, steps: number): string;
}

/**
 * Commits on Enter and on leaving. Esc puts the value back. Text with a problem stays in a dialog's field until it is
 * corrected. Elsewhere, leaving the field puts the value back with a warning.
 */
export function TextField(props: TextFieldProps) {
  const { label, hideLabel, value, mixed, onCommit, problem, stepped, unit, after, ...rest } = props;
  // The draft keeps its own `onCommit`: a click elsewhere may change what the field shows before it loses the focus.
  const [draft, setDraft] = useState<{ text: string; commit(text: string): void } | null>(null);
  const [kept, keep] = useState<RefusedText>();
  const warnOf = useRefusalWarning(label, kept);
  const error = draft ? problem?.(draft.text) : kept?.reason;

  function type(text: string): void {
    keep(undefined);
    setDraft({ text, commit: draft?.commit ?? ((typed) => (mixed || typed !== value) && onCommit(typed)) });
  }

  function finish(input: HTMLInputElement): void {
    if (!draft) return;
    setDraft(null);
    const refused = error && { text: draft.text, reason: error, dialog: input.closest('[role=dialog]') };
    if (!refused) draft.commit(draft.text);
    else if (refused.dialog) keep(refused);
    else warnOf(refused);
  }

  function resume(input: HTMLInputElement): void {
    if (kept) type(kept.text);
    input.select();
  }

  /** Outside a dialog it also gives up the focus. Otherwise the next tool's key would be typed into the field. */
  function accept(input: HTMLInputElement): void {
    if (input.closest('[role=dialog]')) finish(input);
    else input.blur();
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter' && !error) accept(event.currentTarget);
    else if (event.key === 'Escape') draft ? setDraft(null) : event.currentTarget.blur();
    else if (steps && stepped) type(stepped(draft?.text ?? value, steps * (event.shiftKey ? 10 : 1)));
    else if (event.key !== 'Enter') return;
    if (draft || steps) event.preventDefault();
  }

  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <>
          <div className="input">
            <input
              id={id}
              value={draft?.text ?? kept?.text ?? (mixed ? '' : value)}
              spellCheck={false}
              autoComplete="off"
              aria-invalid={error !== undefined}
              data-draft={draft ? '' : undefined}
              onChange={({ target }) => type(target.value)}
              onFocus={({ target }) => resume(target)}
              onBlur={({ target }) => finish(target)}
              onKeyDown={onKeyDown}
              onKeyUp={({ key, currentTarget }) =>
                stepped && !error && (key === 'ArrowUp' || key === 'ArrowDown') && finish(currentTarget)
              }
              {...rest}
              {...(mixed && { placeholder: 'Mixed' })}
            />
            {unit && <span className="unit">{unit}</span>}
            {after}
          </div>
          {error && (
            <p className="error" role="alert">
              {error}
            </p>
          )}
        </>
      )}
    </Field>
  );
}

type NumberFieldProps = FieldProps<number> & NumberRange & { step?: number; unit?: string };

export function NumberField({ value, onCommit, min, max, above, whole, step = 1, ...rest }: NumberFieldProps) {
  const read = (text: string) => readNumber(text, { min, max, above, whole });
  const show = (number: number) => String(Number(number.toFixed(4)));
  return (
    <TextField
      {...rest}
      value={show(value)}
      problem={(text) => read(text).problem}
      stepped={(text, steps) => {
        const next = show(
          Math.min(max ?? Infinity, Math.max(min ?? -Infinity, (read(text).value ?? value) + steps * step)),
        );
        return read(next).problem ? text : next;
      }}
      onCommit={(text) => onCommit(read(text).value ?? value)}
    />
  );
}

export function CheckboxField({ label, hideLabel, value, mixed, onCommit, disabled }: FieldProps<boolean>) {
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <Checkbox.Root
          id={id}
          className="checkbox"
          checked={mixed ? 'indeterminate' : value}
          disabled={disabled}
          onCheckedChange={(next) => onCommit(next === true)}
        >
          <Checkbox.Indicator asChild>{mixed ? <Minus /> : <Check />}</Checkbox.Indicator>
        </Checkbox.Root>
      )}
    </Field>
  );
}

/** Takes #rrggbb or #rrggbbaa, and keeps the alpha. */
export function ColorField({ label, hideLabel, value, onCommit, disabled }: FieldProps<string>) {
  const input = useRef<HTMLInputElement>(null);
  const [color, alpha] = [value.slice(0, 7), value.slice(7)];
  // React's onChange fires all through a drag in the picker; the native event fires once, as it closes.
  useEffect(() => {
    const picker = input.current;
    if (!picker) return undefined;
    const commit = () => picker.value !== color && onCommit(picker.value + alpha);
    picker.addEventListener('change', commit);
    return () => picker.removeEventListener('change', commit);
  });
  useEffect(() => {
    if (input.current) input.current.value = color;
  }, [color]);
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <div className="input color">
          <input ref={input} id={id} type="color" disabled={disabled} />
          {!hideLabel && <span>{value.toUpperCase()}</span>}
        </div>
      )}
    </Field>
  );
}
