// What the menu bar of macOS holds. Everywhere else the page draws its own.
import type { DesktopBridge, MenuEntry, MenuTable, TextRole } from '../../core/protocol/desktop.ts';
import { type Command, commandById, runCommand } from '../kernel/commands/command.ts';
import { describeCommand, menuBar } from '../kernel/commands/menus.ts';
import type { Editor } from '../kernel/editor.ts';
import { isTextField } from '../kernel/focus.ts';
import { desktopBridge } from '../kernel/host/desktop.ts';
import { isMac } from '../ui/keys.ts';

/** Rebuilding native menus is slow, and nobody opens one sooner than this after a change. */
const MENU_DELAY_MILLISECONDS = 120;

/** By command id, the system's own item that takes its place in a text field. The keys work there only through it. */
const ROLE_IN_TEXT: Record<string, TextRole> = {
  'edit.undo': 'undo',
  'edit.redo': 'redo',
  'edit.cut': 'cut',
  'edit.copy': 'copy',
  'edit.paste': 'paste',
  'edit.selectAll': 'selectAll',
};

export const hasNativeMenus = () => desktopBridge() !== null && isMac();

const hasDialog = ({ dialogs }: Editor) => dialogs.getState().stack.length > 0;

export function nativeMenus(editor: Editor, isTyping: boolean): MenuTable {
  function entryOf(command: Command | null): MenuEntry {
    if (!command) return { kind: 'separator' };
    if (isTyping && command.id in ROLE_IN_TEXT) return { kind: 'role', role: ROLE_IN_TEXT[command.id] };
    const { keys, enabled, ...described } = describeCommand(editor, command);
    // A menu takes any keys that it shows and that the page lets pass, so it must not show those that typing needs.
    const showsKeys = keys?.startsWith('Ctrl+') && (command.whileTyping || !isTyping);
    return { kind: 'command', ...described, enabled: enabled && !hasDialog(editor), ...(showsKeys && { keys }) };
  }
  return menuBar(editor.contributions.commands).map(({ label, items }) => ({ label, entries: items.map(entryOf) }));
}

/** Keeps the native menus in step with the editor and the focus, and runs what is chosen from them. */
export function serveNativeMenus(editor: Editor, desktop: DesktopBridge): void {
  let sent = '';
  let waiting = false;
  const send = () => {
    waiting = false;
    const menus = nativeMenus(editor, isTextField(document.activeElement));
    if (JSON.stringify(menus) !== sent) desktop.setMenu(menus);
    sent = JSON.stringify(menus);
  };
  const sendSoon = () => {
    if (!waiting) setTimeout(send, MENU_DELAY_MILLISECONDS);
    waiting = true;
  };
  editor.subscribe(sendSoon);
  // At once, since a paste may follow.
  window.addEventListener('focusin', send);
  window.addEventListener('focusout', sendSoon);
  send();
  desktop.onMenuCommand((id) => hasDialog(editor) || runCommand(editor, commandById(editor, id)));
}
