import type { OutputFile } from '../formats/files.ts';
import type { ImportReport } from '../formats/import.ts';
import type { Update, UpdateRequest } from '../formats/sources/update.ts';
import type { ImportRule, Project } from '../scene/project.ts';
import type { Json } from '../scene/properties.ts';
import type { Delta } from './delta.ts';

/** Where a project came from. Only a `folder` can be saved without asking where. Paths are absolute. */
export type Origin =
  | { kind: 'folder'; path: string }
  | { kind: 'import'; path: string }
  | { kind: 'sample'; name: string }
  | { kind: 'new' };

/** Unsaved work that an earlier run left behind. */
export interface RecoveryOffer {
  id: string;
  projectName: string;
  origin: Origin;
  /** Milliseconds since 1970. */
  time: number;
}

export interface ReadProject {
  /** The paths of its sources are absolute while it is open, so that saving elsewhere changes nothing in the document. */
  project: Project;
  warnings: string[];
  /** What an import took as solid. Null for anything else. */
  report: ImportReport | null;
}

/** What the project's folder holds now. */
export interface Reloaded extends ReadProject {
  /** False if the files are as they were when last opened, saved or accepted. */
  hasChanged: boolean;
  /** New paths, by their old ones, for unsaved images whose path another picture on disk has taken. */
  movedImages: [from: string, to: string][];
}

export interface Opened extends ReadProject {
  /** Names this open project in later calls, so that one tab can never save over another's project. */
  handle: string;
  /** Names `project` for the first `keepRecovery`. */
  version: number;
  origin: Origin;
  /** Unsaved work on this same folder, map or sample, newest first. */
  recoveries: RecoveryOffer[];
  /** Whether another tab or editor has unsaved work on it now. */
  isEditedElsewhere: boolean;
}

/** An image is held in memory until its first save. With neither field, it was missing at its import. */
export interface ImageEntry {
  path: string;
  bytes?: Uint8Array;
  /** The project folder in which `path` leads to its file. */
  folder?: string;
}

/** What the host knows of an open project, but for the document. The page keeps a copy, to give to a restarted host. */
export interface HostState {
  origin: Origin;
  backupId: string;
  /** A hash of each of the project's files, as they were last read or saved. */
  fingerprint: Record<string, string>;
  images: ImageEntry[];
}

export interface RecentProject {
  name: string;
  /** A project folder or an imported map. */
  path: string;
  time: number;
}

/** What the start screen lists. */
export interface Overview {
  recent: RecentProject[];
  samples: string[];
  /** Unsaved work on any untitled or recent project, newest first. */
  recoveries: RecoveryOffer[];
}

export type Preferences = Record<string, Json>;

export interface Start extends Overview {
  /** What the command line named or, after a reload of the page, what was open. */
  opened: Opened | null;
  /** Why that could not be opened. */
  error: string | null;
  preferences: Preferences;
}

export interface FolderEntry {
  name: string;
  path: string;
  /** A `project` is a folder that holds one; a `map` is a file that Polku imports. */
  kind: 'folder' | 'project' | 'map' | 'image' | 'file';
}

export interface FolderListing {
  path: string;
  parent: string | null;
  /** Joins a typed name to `path`. */
  separator: string;
  isProject: boolean;
  /** Folders first. Hidden files are left out. */
  entries: FolderEntry[];
  /** Home, the working folder, drives. */
  places: { name: string; path: string }[];
}

export type ImageSource = { file: string } | { name: string; bytes: Uint8Array };

/** With `since`, the latest `version` answered, `change` is from that project. Without, it is the whole project. */
export interface SentProject {
  change: Delta;
  since?: number;
}

/** `version` names the project that was sent. Null asks for all of it. */
export type Versioned<Answer> = ({ version: number } & Answer) | { version: null };

export type UpdateNews = Omit<Update, 'project' | 'images'>;

type Nothing = Record<string, never>;
type Call<Request, Answer = Nothing> = { request: Request; answer: Answer };
type ProjectCall<Request, Answer = Nothing> = Call<Request & { handle: string }, Answer>;

/** Each is a POST of one message to `api/NAME`. renderer/kernel/host/ says what each does. */
export interface Calls {
  start: Call<object, Start>;
  overview: Call<object, Overview>;
  setPreferences: Call<{ changes: Preferences }>;
  forgetRecent: Call<{ path: string }>;
  listFolder: Call<{ path?: string }, FolderListing>;
  open: Call<{ path: string | string[]; rules?: ImportRule[] }, Opened>;
  /** Reads maps only to be looked at: they become neither recent nor what a reload opens. Null for a project. */
  previewImport: Call<{ paths: string[]; rules?: ImportRule[] }, { opened: Opened | null }>;
  openSample: Call<{ name: string }, Opened>;
  create: Call<{ project: Project }, Opened>;
  restore: Call<{ id: string }, Opened>;
  discardRecovery: Call<{ id: string }>;
  reopen: ProjectCall<{ state: HostState; project: Project }>;

  close: ProjectCall<object>;
  hostState: ProjectCall<object, HostState>;
  relocate: ProjectCall<{ folder: string }, { origin: Origin; movedSources: [from: string, to: string][] }>;
  reload: ProjectCall<object, Reloaded>;
  acceptReload: ProjectCall<object>;
  /** The answer's `change` leads from the project that was sent to the updated one. */
  update: ProjectCall<SentProject & { request: UpdateRequest }, Versioned<{ change: Delta } & UpdateNews>>;
  readImage: ProjectCall<{ path: string }, { bytes: Uint8Array | null }>;
  addImage: ProjectCall<{ source: ImageSource }, { path: string; bytes: Uint8Array }>;
  save: ProjectCall<
    (SentProject | { project: Project }) & { folder?: string; overwrite?: boolean },
    Versioned<{ origin: Origin }>
  >;
  writeExport: ProjectCall<
    { target: string; files: OutputFile[]; replace?: string[] },
    { written: string[]; relativeTarget: string }
  >;
  readCache: ProjectCall<{ keys: string[] }, { entries: Record<string, Uint8Array> }>;
  writeCache: ProjectCall<{ entries: Record<string, Uint8Array>; keysInUse: string[] }>;
  keepRecovery: ProjectCall<SentProject, Versioned<object>>;
  dropRecovery: ProjectCall<object>;
}

export type CallName = keyof Calls;
export type RequestOf<Name extends CallName> = Calls[Name]['request'];
export type AnswerOf<Name extends CallName> = Calls[Name]['answer'];

/** The JSON body of any answer that is not a success. */
export interface Failure {
  /**
   * `changed-on-disk`: a save would replace changes that the editor has not seen; ask, then save with `overwrite`.
   * `in-the-way`: an export would replace `files` that no export wrote; ask, then export with those as `replace`.
   * `folder-gone`: the project has been moved or deleted; `relocate` it, or save it elsewhere.
   * `not-open`: the host does not know the handle, as after a restart; `reopen` the project.
   * `input`: the message names what the user can mend. `refused`: a guard turned the request away.
   */
  code: 'input' | 'changed-on-disk' | 'in-the-way' | 'folder-gone' | 'not-open' | 'refused' | 'internal';
  message: string;
  files?: string[];
}

/** `GET api/events/HANDLE` streams these, one JSON object a line. The editor's own saves cause none. */
export type DiskEvent =
  | { kind: 'project-changed' }
  /** The host has restarted, and anything may have changed meanwhile. */
  | { kind: 'reopened' }
  | { kind: 'source-changed' }
  | { kind: 'image-changed'; path: string };
