import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ImageLibrary } from '../canvas/art/image-library.ts';
import type { Command } from '../commands/command.ts';
import type { Workbench } from '../document/current.ts';
import type { Host } from '../host/host.ts';
import type { ProjectFiles } from '../host/project-files.ts';
import type { Playback } from '../play/playback.ts';
import type { SearchLab } from '../search-lab/lab.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { WorkerClient } from '../worker/client.ts';
import type { Navigation } from '../worker/navigation.ts';
import type { Problems } from '../worker/problems.ts';
import type { Survey } from '../worker/survey.ts';
import type { Dialogs } from './dialogs.ts';
import type { PreferenceStore } from './preferences.ts';

export interface ExportTarget {
  path: string;
  /** Left out for every scene. */
  sceneId?: number;
}

export interface SessionState {
  /** The files behind the open project. Null on the start screen. */
  files: ProjectFiles | null;
  /** Long work under way, such as "Exporting", latest last. */
  activities: readonly { id: symbol; text: string }[];
  /** Where this project was last exported to. */
  exportTarget: ExportTarget | null;
  /** The exports under way, each with its file's whole path. */
  exports: readonly { file: string; stop: AbortController }[];
}

export const NO_SESSION: SessionState = { files: null, activities: [], exportTarget: null, exports: [] };

/** All that commands, panels and overlays can reach. There is one a window, and it is passed, never global. */
export interface Editor extends Workbench {
  host: Host;
  session: StoreApi<SessionState>;
  preferences: PreferenceStore;
  dialogs: Dialogs;
  tools: Toolbox;
  play: Playback;
  images: ImageLibrary;
  worker: WorkerClient;
  navigation: Navigation;
  searchLab: SearchLab;
  survey: Survey;
  problems: Problems;
  commands: readonly Command[];
  /** Hears of a change in any of the stores above. Returns its own undoing. */
  subscribe(listener: () => void): () => void;
  /** Counts those changes. */
  changeCount(): number;
}

export function followStores(
  stores: Record<string, { subscribe(listener: () => void): unknown }>,
): Pick<Editor, 'subscribe' | 'changeCount'> {
  const changes = createStore<number>()(() => 0);
  for (const store of Object.values(stores)) store.subscribe(() => changes.setState((count) => count + 1));
  return { subscribe: changes.subscribe, changeCount: changes.getState };
}
