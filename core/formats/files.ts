/** How a reader reaches files. Paths have forward slashes; the host decides what may be read. */
export interface FileSource {
  /** Null when there is no such file. Throws an InputError for one that is unreadable or past the size limit. */
  read(path: string): Uint8Array | null;
  /** The names in a folder, or none when there is no such folder. */
  list(folder: string): string[];
}

/** A file that a writer wants made. The path is relative to the folder being written to. */
export interface OutputFile {
  path: string;
  bytes: Uint8Array;
}

export interface ExportResult {
  files: OutputFile[];
  /** Plain sentences about what the format could not hold, or what was missing. */
  warnings: string[];
}
