import { isDirty } from '../../kernel/document/document.ts';
import type { Editor } from '../../kernel/editor.ts';

/** With the write itself, unsaved work is safe within two seconds. */
const DELAY_MILLISECONDS = 1000;
const FAILURE = 'Unsaved work is not being backed up';

/** Keeps the host's backup of unsaved work current. Edits do not restart the delay, so long painting is saved too. */
export function keepRecovery({ document, session, notices }: Pick<Editor, 'document' | 'session' | 'notices'>): void {
  let waiting = false;
  let failing = false;

  function writeSoon(): void {
    if (!waiting) setTimeout(write, DELAY_MILLISECONDS);
    waiting = true;
  }

  /** Reports the failure once and keeps retrying, since the user may free disk space without editing again. */
  function onFailure(error: unknown): void {
    if (!failing) notices.fail(FAILURE, error);
    failing = true;
    writeSoon();
  }

  function write(): void {
    waiting = false;
    const { files } = session.getState();
    const state = document.getState();
    const written = isDirty(state) ? files?.keepRecovery(state.project) : files?.dropRecovery();
    written?.then(() => {
      failing = false;
      notices.withdraw(FAILURE);
    }, onFailure);
  }

  document.subscribe((now, before) => {
    const edited = now.project !== before.project && now.firstRevision === before.firstRevision;
    if (edited || isDirty(now)) writeSoon();
  });
}
