import './ask-choice.css';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Editor } from '../editor.ts';

/** The last four are the labels of its buttons. */
interface Question {
  title: string;
  message: string;
  /** What the question is about, listed under the message. */
  items?: readonly string[];
  cancel?: string;
  /** The choice that discards something. */
  danger?: string;
  secondary?: string;
  primary?: string;
}

/** Resolves to nothing when cancelled. Enter never picks the dangerous choice. */
export function askChoice(
  { dialogs }: Editor,
  { title, message, items, cancel = 'Cancel', danger, secondary, primary }: Question,
) {
  return dialogs.open<'danger' | 'secondary' | 'primary'>((close) => (
    <Dialog
      title={title}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>{cancel}</Button>
          {danger && (
            <Button tone="danger" onClick={() => close('danger')}>
              {danger}
            </Button>
          )}
          {secondary && <Button onClick={() => close('secondary')}>{secondary}</Button>}
          {primary && (
            <Button tone="primary" data-autofocus onClick={() => close('primary')}>
              {primary}
            </Button>
          )}
        </>
      }
    >
      <p className="note">{message}</p>
      {items && (
        <ul className="question-items">
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      )}
    </Dialog>
  ));
}
