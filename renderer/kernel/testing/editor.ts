import { createStore } from 'zustand/vanilla';
import { createEditor } from '../editor.ts';
import { createEditorStores } from '../view/current.ts';

// Node has none, and a test that outlasts the wait for loading images ahead would call it.
globalThis.requestIdleCallback ??= (callback) => setTimeout(callback);

const silentWorker = { client: () => ({ watch: () => () => {}, ask: () => new Promise(() => {}) }) };

/** An editor with no page or worker, and only the parts that are given. */
export function testEditor(project, parts) {
  const preferences = createStore(() => ({}));
  return createEditor({
    ...createEditorStores(project),
    preferences: { ...preferences, set: (key, value) => preferences.setState({ [key]: value }) },
    workers: { live: silentWorker, background: silentWorker },
    ...parts,
  });
}
