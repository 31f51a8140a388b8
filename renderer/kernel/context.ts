import { createContext, useContext, useSyncExternalStore } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Editor } from './editor.ts';

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('A part of the editor was rendered outside it.');
  return editor;
}

/**
 * Renders again when the result of `select` changes, by shallow comparison.
 * `select` runs on every change, including pointer moves. Select little, and derive the rest while rendering.
 */
export function useEditorState<Value>(select: (editor: Editor) => Value): Value {
  const editor = useEditor();
  const selectStable = useShallow(select);
  let latest: { changeCount: number; value: Value } | undefined;
  return useSyncExternalStore(editor.subscribe, () => {
    const changeCount = editor.changeCount();
    if (latest?.changeCount !== changeCount) latest = { changeCount, value: selectStable(editor) };
    return latest.value;
  });
}
