/** The system's own menu items for editing text. */
export const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
export type TextRole = (typeof TEXT_ROLES)[number];

export type MenuEntry =
  | { kind: 'separator' }
  | { kind: 'role'; role: TextRole }
  | {
      kind: 'command';
      id: string;
      label: string;
      /** Such as `Ctrl+Shift+P`, where Ctrl is Command. The menu gets these keys only if the page lets them pass. */
      keys?: string;
      enabled: boolean;
      /** Present on a command that toggles. */
      checked?: boolean;
    };

/** The menu bar of macOS. The shell adds what the system expects, such as Quit. */
export type MenuTable = { label: string; entries: MenuEntry[] }[];

export interface PickRequest {
  /** `project` and `save-folder` pick a folder, `map` and `image` a file that exists, `export` a file to write. */
  purpose: 'project' | 'map' | 'map-folder' | 'image' | 'save-folder' | 'export';
  /** In place of the purpose's own. */
  title?: string;
  /** For `map`: whether more than one file may be chosen. */
  several?: boolean;
  /** The name to offer for `save-folder` and `export`; or a whole path, to start there. */
  suggestion?: string;
  /** For `export`. Extensions have no dot. */
  filters?: { name: string; extensions: string[] }[];
}

/** What Electron's preload gives the page as `window.polkuDesktop`. Each `on...` returns an unsubscriber. */
export interface DesktopBridge {
  /** Shows a native dialog. Gives no path when it is cancelled. */
  pickPaths(request: PickRequest): Promise<string[]>;
  setMenu(menus: MenuTable): void;
  onMenuCommand(listener: (id: string) => void): () => void;
  /** While true, closing the window calls the `onCloseRequest` listeners instead. */
  setUnsaved(unsaved: boolean): void;
  /** The page asks the user, then calls `closeWindow` unless they cancel. */
  onCloseRequest(listener: () => void): () => void;
  closeWindow(): void;
  /** The system asks for a project or map to be opened: a double click, or a recent document. */
  onOpenRequest(listener: (path: string) => void): () => void;
}
