import type { Editor } from './editor.ts';

export interface Observable {
  subscribe(listener: () => void): unknown;
}

/**
 * Declares a store that a feature owns, with any methods beside it. Returns the function that finds it.
 * Each editor creates its own on first use. Its changes reach `useEditorState` and the overlays.
 */
export function defineService<Service extends Observable>(
  create: (editor: Editor) => Service,
): (editor: Editor) => Service {
  const instances = new WeakMap<Editor, Service>();
  return (editor) => {
    let service = instances.get(editor);
    if (!service) {
      service = create(editor);
      instances.set(editor, service);
      editor.observe(service);
    }
    return service;
  };
}
