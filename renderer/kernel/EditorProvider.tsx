import { type ReactNode, useCallback } from 'react';
import { WarnContext } from '../ui/refused-text.ts';
import { EditorContext } from './context.ts';
import type { Editor } from './editor.ts';

/** Gives the components within it the editor, and the fields a way to warn. */
export function EditorProvider({ editor, children }: { editor: Editor; children: ReactNode }) {
  const warn = useCallback(
    (title: string, reason: string) => editor.notices.show('warning', title, [reason]),
    [editor],
  );
  return (
    <EditorContext value={editor}>
      <WarnContext value={warn}>{children}</WarnContext>
    </EditorContext>
  );
}
