import type { StoreApi } from 'zustand/vanilla';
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
  /** Long work under way, such as "Exporting". */
  activity: string | null;
  /** Where this project was last exported to. */
  exportTarget: ExportTarget | null;
}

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
