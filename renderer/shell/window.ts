import type { DesktopBridge } from '../../core/protocol/desktop.ts';
import { askAboutUnsaved, openPath } from '../features/project/index.ts';
import { commandById, runCommand } from '../kernel/commands/command.ts';
import { nativeMenus } from '../kernel/commands/menus.ts';
import { isDirty } from '../kernel/document/document.ts';
import type { Editor } from '../kernel/editor.ts';
import { commitFocusedField } from '../kernel/focus.ts';
import { desktopBridge, setUnsaved } from '../kernel/host/desktop.ts';

/** Rebuilding native menus is slow, and nobody opens one sooner than this after a change. */
const MENU_DELAY_MILLISECONDS = 120;

function followDesktop(editor: Editor, desktop: DesktopBridge): void {
  let sent = '';
  let waiting = false;
  const sendMenus = () => {
    waiting = false;
    const menus = nativeMenus(editor);
    if (JSON.stringify(menus) !== sent) desktop.setMenu(menus);
    sent = JSON.stringify(menus);
  };
  editor.subscribe(() => {
    if (!waiting) setTimeout(sendMenus, MENU_DELAY_MILLISECONDS);
    waiting = true;
  });
  sendMenus();

  const isFree = () => !editor.dialogs.getState().stack.length;
  desktop.onMenuCommand((id) => isFree() && runCommand(editor, commandById(editor, id)));
  desktop.onOpenRequest((path) => openPath(editor, path));
  let isAsking = false;
  desktop.onCloseRequest(async () => {
    if (isAsking) return;
    isAsking = true;
    commitFocusedField();
    const mayClose = await askAboutUnsaved(editor).finally(() => {
      isAsking = false;
    });
    if (!mayClose) return;
    // If this fails, the discarded work is only offered for recovery again. That is no reason to stay open.
    await Promise.allSettled([editor.session.getState().files?.dropRecovery()]);
    desktop.closeWindow();
  });
}

/** Keeps the window's title, its warning before closing and its native menus in step with the editor. */
export function followWindow(editor: Editor): void {
  let shownTitle = document.title;
  editor.subscribe(() => {
    const state = editor.document.getState();
    const unsaved = isDirty(state);
    const title = editor.session.getState().files ? `${unsaved ? '• ' : ''}${state.project.name} – Polku` : 'Polku';
    if (title === shownTitle) return;
    shownTitle = title;
    document.title = title;
    setUnsaved(unsaved);
  });
  const desktop = desktopBridge();
  if (desktop) followDesktop(editor, desktop);
}
