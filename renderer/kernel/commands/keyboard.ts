import type { Editor } from '../editor.ts';
import { isInPopup, isTyping } from '../focus.ts';
import { isEnabled, runCommand } from './command.ts';
import { followActivePanel, offerToPanel } from './panel-keys.ts';
import { keysOf } from './shortcuts.ts';

function handleKey(editor: Editor, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const keys = keysOf(event, editor.contributions.commands);
  const typing = isTyping(event);
  const bound = editor.contributions.commands.filter(
    (command) => command.keys?.includes(keys) && (command.whileTyping || !typing),
  );
  if (editor.dialogs.getState().stack.length || isInPopup(event)) {
    // The browser would otherwise offer to save or open the page.
    if (bound.some(({ whileTyping }) => whileTyping)) event.preventDefault();
    return;
  }
  if (!typing && offerToPanel(editor, keys, event)) return;
  if (!typing && editor.tools.key(keys)) {
    event.preventDefault();
    return;
  }
  // Commands may share keys: the first that is enabled gets them.
  const command = bound.find((each) => isEnabled(editor, each));
  if (command || (bound.length && keys.startsWith('Ctrl'))) event.preventDefault();
  if (command) void runCommand(editor, command);
}

/**
 * Character keys are handled before a focused list can use them to search. Other keys go to the focused control first.
 */
export function listenToKeys(editor: Editor): void {
  followActivePanel(editor);
  const isCharacter = ({ key }: KeyboardEvent) => /^\S$/.test(key);
  window.addEventListener('keydown', (event) => isCharacter(event) && handleKey(editor, event), { capture: true });
  window.addEventListener('keydown', (event) => isCharacter(event) || handleKey(editor, event));
  // Alt changes what a drag does. A browser would take its release as a call for its own menu.
  window.addEventListener('keyup', (event) => event.key === 'Alt' && event.preventDefault());
}
