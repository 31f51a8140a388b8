import './dialog.css';
import { X } from 'lucide-react';
import { Dialog as RadixDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { stopAtRefusedText } from './refused-text.ts';

const MAIN_BUTTON = '.dialog-footer [data-tone=primary]';

interface DialogProps {
  title: string;
  /** In CSS pixels. */
  width?: number;
  /** No heading and no padding, and a click outside closes it. */
  bare?: boolean;
  /** Its buttons, the main one last. A primary button waits until no field holds refused text. */
  footer?: ReactNode;
  onCancel(): void;
  children: ReactNode;
}

/** Show it with `editor.dialogs.open`. The focus starts on the element that has `data-autofocus`, if one has. */
export function Dialog({ title, width = 440, bare, footer, onCancel, children }: DialogProps) {
  function focusFirst(event: Event): void {
    const wanted = event.target instanceof Element && event.target.querySelector<HTMLElement>('[data-autofocus]');
    if (!wanted) return;
    event.preventDefault();
    wanted.focus();
  }
  return (
    <RadixDialog.Root open onOpenChange={() => onCancel()}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="dialog-shade" />
        <RadixDialog.Content
          className="dialog"
          data-bare={bare}
          style={{ width }}
          aria-describedby={undefined}
          onOpenAutoFocus={focusFirst}
          onSubmitCapture={stopAtRefusedText}
          onClickCapture={(event) =>
            event.target instanceof Element && event.target.closest(MAIN_BUTTON) && stopAtRefusedText(event)
          }
          onInteractOutside={(event) => bare || event.preventDefault()}
          // The first Esc in a field only discards what was typed.
          onEscapeKeyDown={(event) =>
            event.target instanceof HTMLElement && 'draft' in event.target.dataset && event.preventDefault()
          }
        >
          <RadixDialog.Title className={bare ? 'unseen' : 'dialog-title'}>{title}</RadixDialog.Title>
          <div className="dialog-body" tabIndex={footer || bare ? undefined : 0}>
            {children}
          </div>
          {footer && <div className="dialog-footer">{footer}</div>}
          {!bare && (
            <RadixDialog.Close className="icon-button dialog-close" aria-label="Close">
              <X />
            </RadixDialog.Close>
          )}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
