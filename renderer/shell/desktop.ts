// What the editor does only inside Electron.
import type { DesktopBridge } from '../../core/protocol/desktop.ts';
import { askAboutUnsaved, openPath } from '../features/project/index.ts';
import { type Command, menuSection } from '../kernel/commands/command.ts';
import type { Editor } from '../kernel/editor.ts';
import { commitFocusedField } from '../kernel/focus.ts';
import { desktopBridge } from '../kernel/host/desktop.ts';
import { hasNativeMenus, serveNativeMenus } from './native-menus.ts';

async function closeWindow(editor: Editor, desktop: DesktopBridge): Promise<void> {
  commitFocusedField();
  if (!(await askAboutUnsaved(editor))) return;
  // If this fails, the discarded work is only offered for recovery again. That is no reason to stay open.
  await Promise.allSettled([editor.session.getState().files?.dropRecovery()]);
  desktop.closeWindow();
}

/** A page cannot close a browser, and macOS has a Quit of its own. */
export function desktopCommands(): Command[] {
  const desktop = desktopBridge();
  if (!desktop || hasNativeMenus()) return [];
  const run = (editor: Editor) => closeWindow(editor, desktop);
  return menuSection('File', 99, [
    { id: 'file.quit', label: 'Quit', keys: ['Ctrl+Q'], withoutProject: true, whileTyping: true, run },
  ]);
}

export function followDesktop(editor: Editor, desktop: DesktopBridge): void {
  if (hasNativeMenus()) serveNativeMenus(editor, desktop);
  desktop.onOpenRequest((path) => openPath(editor, path));
  let isAsking = false;
  desktop.onCloseRequest(async () => {
    if (isAsking) return;
    isAsking = true;
    await closeWindow(editor, desktop).finally(() => {
      isAsking = false;
    });
  });
}
