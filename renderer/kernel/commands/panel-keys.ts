// Keys that edit the map's selection stay with a panel that has a choice of its own, while the user works in it.
import type { Editor } from '../editor.ts';

/** Those that could be meant for a list or a graph. */
const CONTESTED = /^(Delete|Backspace|Insert|Home|End|Page(Up|Down)|(Shift\+)?Arrow\w+|Ctrl\+[XD])$/;

/** The focus alone cannot tell: it goes to the page's body when a box is deleted, or a field is left by Enter. */
export function followActivePanel({ view }: Editor): void {
  function note({ target }: Event): void {
    const id = target instanceof Element ? target.closest('[data-panel]')?.getAttribute('data-panel') : null;
    if (id && id !== view.getState().activePanel) view.setState({ activePanel: id });
  }
  for (const type of ['pointerdown', 'focusin']) window.addEventListener(type, note, { capture: true });
}

/** Returns whether the key belongs to the panel that the user worked in last. */
export function offerToPanel(editor: Editor, keys: string, event: KeyboardEvent): boolean {
  const panel = editor.contributions.panels.find(({ id }) => id === editor.view.getState().activePanel);
  if (!panel?.ownsKeys || !CONTESTED.test(keys) || editor.tools.getState().busy) return false;
  if (!document.querySelector(`[data-panel="${panel.id}"]:not([hidden])`)) return false;
  // The other keys still scroll the panel.
  if (keys.startsWith('Ctrl')) event.preventDefault();
  if (keys === 'Delete' || keys === 'Backspace') panel.onDelete?.(editor);
  return true;
}
