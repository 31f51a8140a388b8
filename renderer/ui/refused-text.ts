// Text that a field cannot accept is never dropped without a word.
import { createContext, type SyntheticEvent, useContext, useEffect, useEffectEvent } from 'react';

/** Shows a warning to the user. */
export const WarnContext = createContext<(title: string, reason: string) => void>(() => {});

export interface RefusedText {
  text: string;
  reason: string;
  /** The dialog that the field is in, if any. */
  dialog: Element | null;
}

/**
 * Returns the function that tells the user of refused text. It is also called for `kept`, the text that the field
 * still shows, if the field goes away while its dialog stays open.
 */
export function useRefusalWarning(label: string, kept: RefusedText | undefined): (refused: RefusedText) => void {
  const warn = useContext(WarnContext);
  const report = ({ text, reason }: RefusedText) =>
    warn(`"${label}" was not ${text.trim() ? `changed to "${text}"` : 'emptied'}`, reason);
  const onUnmount = useEffectEvent(() => kept?.dialog?.isConnected && report(kept));
  useEffect(() => () => void onUnmount(), []);
  return report;
}

/** Stops the event if a field within the dialog holds refused text, and puts the focus on that field. */
export function stopAtRefusedText(event: SyntheticEvent<HTMLElement>): void {
  const field = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
  if (!field) return;
  event.preventDefault();
  event.stopPropagation();
  field.focus();
}
