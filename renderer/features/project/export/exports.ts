import { createStore } from 'zustand/vanilla';
import { defineService } from '../../../kernel/service.ts';

export interface ExportTarget {
  path: string;
  /** Undefined exports all scenes. */
  sceneId?: number;
}

interface ExportsState {
  /** Where this project was last exported to. */
  target: ExportTarget | null;
  /** The exports under way, each with its file's full path. */
  running: readonly { file: string; stop: AbortController }[];
}

export const exportsOf = defineService(() => createStore<ExportsState>()(() => ({ target: null, running: [] })));
