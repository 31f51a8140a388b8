import type { Preferences } from '../../core/protocol/calls.ts';
import { listenToKeys } from '../kernel/commands/keyboard.ts';
import { starterProject } from '../kernel/document/starter.ts';
import { createEditor, type Editor } from '../kernel/editor.ts';
import type { Host } from '../kernel/host/host.ts';
import { createPreferences } from '../kernel/preferences.ts';
import { followTheme } from '../kernel/theme.ts';
import { createEditorStores, type EditorStores } from '../kernel/view/current.ts';
import { connectWorker } from '../kernel/workers/client.ts';
import { allScenes, groundInView, type ProjectPart } from '../kernel/workers/project-parts.ts';
import { CONTRIBUTIONS } from './contributions.ts';
import { desktopCommands } from './desktop.ts';
import { FEATURES } from './features.ts';
import { followWindow } from './window.ts';
import { type QueryThread, startQueryThread } from './workers/query-thread.ts';

function connect(editor: EditorStores, { thread, error }: QueryThread, partOf: ProjectPart, failure: string) {
  void error.then((message) => editor.notices.show('error', failure, [message || 'Save, then reload.']));
  return connectWorker(editor, thread, partOf);
}

/** Builds the window's editor and starts its features. */
export function startEditor(host: Host, preferences: Preferences, liveThread: QueryThread): Editor {
  const stores = createEditorStores(starterProject());
  const editor = createEditor({
    ...stores,
    host,
    preferences: createPreferences(host, preferences, stores.notices),
    workers: {
      live: connect(stores, liveThread, groundInView, 'The navmesh has stopped following edits'),
      background: connect(stores, startQueryThread(), allScenes, 'The level checks have stopped following edits'),
    },
    contributions: { ...CONTRIBUTIONS, commands: [...CONTRIBUTIONS.commands, ...desktopCommands()] },
  });
  followTheme(editor);
  followWindow(editor);
  for (const feature of FEATURES) feature.start?.(editor);
  // Last, so that a feature's own key listener comes before the shortcuts. Steering in play depends on this.
  listenToKeys(editor);
  return editor;
}
