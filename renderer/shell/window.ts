import { isDirty } from '../kernel/document/document.ts';
import type { Editor } from '../kernel/editor.ts';
import { desktopBridge, setUnsaved } from '../kernel/host/desktop.ts';
import { followDesktop } from './desktop.ts';

/** Keeps the window's title, its warning before closing and its native menus in step with the editor. */
export function followWindow(editor: Editor): void {
  let shownTitle = document.title;
  editor.subscribe(() => {
    const state = editor.document.getState();
    const unsaved = isDirty(state) || editor.tools.getState().hasUnfinishedShape;
    const title = editor.session.getState().files ? `${unsaved ? '• ' : ''}${state.project.name} – Polku` : 'Polku';
    if (title === shownTitle) return;
    shownTitle = title;
    document.title = title;
    setUnsaved(unsaved);
  });
  const desktop = desktopBridge();
  if (desktop) followDesktop(editor, desktop);
}
