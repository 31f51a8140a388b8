import { useEffect } from 'react';
import { useEditor } from '../context.ts';
import { commandById, runCommand } from './command.ts';
import { keysOf } from './shortcuts.ts';

export const HISTORY = ['edit.undo', 'edit.redo'];

/** Shortcuts are off while a dialog is open. A dialog that edits the document calls this to keep undo and redo. */
export function useHistoryKeys(): void {
  const editor = useEditor();
  useEffect(() => {
    const depth = editor.dialogs.getState().stack.length;
    function onKeyDown(event: KeyboardEvent): void {
      const commands = HISTORY.map((id) => commandById(editor, id));
      const command = commands.find(({ keys }) => keys?.includes(keysOf(event, commands)));
      const isMidText = event.target instanceof HTMLElement && 'draft' in event.target.dataset;
      if (!command || isMidText || editor.dialogs.getState().stack.length > depth) return;
      event.preventDefault();
      void runCommand(editor, command);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [editor]);
}
