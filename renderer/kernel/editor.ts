import { createStore, type StoreApi } from 'zustand/vanilla';
import { createDialogs, type Dialogs } from './dialogs.ts';
import type { Contributions } from './feature.ts';
import type { Host } from './host/host.ts';
import type { ProjectFiles } from './host/project-files.ts';
import { createImageLibrary, type ImageLibrary } from './image-library.ts';
import type { PreferenceStore } from './preferences.ts';
import { defineService, type Observable } from './service.ts';
import { createToolbox, type Toolbox } from './tools/toolbox.ts';
import type { EditorStores } from './view/current.ts';
import type { WorkerConnection } from './workers/client.ts';

export interface SessionState {
  /** The files behind the open project. Null on the start screen. */
  files: ProjectFiles | null;
  /** Long work under way, such as "Exporting", latest last. */
  activities: readonly { id: symbol; text: string }[];
}

/** Everything that commands, panels and overlays can reach. Each window has one. It is passed, never global. */
export interface Editor extends EditorStores {
  host: Host;
  session: StoreApi<SessionState>;
  preferences: PreferenceStore;
  dialogs: Dialogs;
  tools: Toolbox;
  images: ImageLibrary;
  /**
   * `live` keeps up with the pointer, and has only the ground in view. Send slow queries, and those about other scenes,
   * to `background`, so that the mesh and route never wait.
   */
  workers: Record<'live' | 'background', WorkerConnection>;
  contributions: Contributions;
  /** Makes the store's changes notify the editor's subscribers. */
  observe(store: Observable): void;
  /** Listens to all the editor's stores and services. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Increases with each change that `subscribe` reports. */
  changeCount(): number;
  /** Runs `work`, and then tells the subscribers once, however many stores it has changed. */
  batch(work: () => void): void;
}

const toolboxOf = defineService((editor) => createToolbox(editor));

export function createEditor(
  parts: EditorStores & Pick<Editor, 'host' | 'preferences' | 'workers' | 'contributions'>,
): Editor {
  const changes = createStore<number>()(() => 0);
  let changeCount = 0;
  let openBatches = 0;
  function report(): void {
    if (!openBatches) changes.setState(changeCount);
  }
  const editor: Editor = {
    ...parts,
    session: createStore<SessionState>()(() => ({ files: null, activities: [] })),
    dialogs: createDialogs(),
    images: createImageLibrary(),
    // Tools take the editor, so the toolbox cannot be made before it.
    get tools() {
      return toolboxOf(editor);
    },
    observe(store) {
      store.subscribe(() => {
        changeCount++;
        report();
      });
    },
    subscribe: changes.subscribe,
    changeCount: () => changeCount,
    batch(work) {
      openBatches++;
      try {
        work();
      } finally {
        openBatches--;
        report();
      }
    },
  };
  const { document, view, notices, preferences, session, dialogs, images } = editor;
  for (const store of [document, view, notices, preferences, session, dialogs, images]) editor.observe(store);
  return editor;
}
