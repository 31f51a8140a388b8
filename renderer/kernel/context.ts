import { createContext, useContext, useRef, useSyncExternalStore } from 'react';
import { shallow } from 'zustand/vanilla/shallow';
import { sameItems } from '../../core/same-items.ts';
import type { Editor } from './editor.ts';

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('A part of the editor was rendered outside it.');
  return editor;
}

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value?.constructor === Object;

/** `shallow` puts the items of each list and the fields of each object into a Map, which is too slow for every move. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return sameItems(a, b);
  if (!isPlainObject(a) || !isPlainObject(b)) return shallow(a, b);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && Object.is(a[key], b[key]));
}

/**
 * Renders again when the result of `select` changes, by shallow comparison.
 * `select` runs on every change, including pointer moves. Select little, and derive the rest while rendering.
 */
export function useEditorState<Value>(select: (editor: Editor) => Value): Value {
  const editor = useEditor();
  const latest = useRef<{ value: Value }>(null);
  let selectedAt: number | undefined;
  return useSyncExternalStore(editor.subscribe, () => {
    if (!latest.current || selectedAt !== editor.changeCount()) {
      const value = select(editor);
      if (!latest.current || !isAlike(latest.current.value, value)) latest.current = { value };
      selectedAt = editor.changeCount();
    }
    return latest.current.value;
  });
}
