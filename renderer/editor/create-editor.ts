import { createStore } from 'zustand/vanilla';
import type { Preferences } from '../../core/protocol/calls.ts';
import { createImageLibrary } from '../canvas/art/image-library.ts';
import { createDocument } from '../document/document.ts';
import { createNotices } from '../document/notices.ts';
import { starterProject } from '../document/starter.ts';
import { createView } from '../document/view.ts';
import type { Host } from '../host/host.ts';
import { COMMANDS } from '../registry/commands.ts';
import { TOOLS } from '../registry/tools.ts';
import { createToolbox } from '../tools/toolbox.ts';
import { createWorkerClient } from '../worker/client.ts';
import { followNavigation } from '../worker/navigation.ts';
import { createDialogs } from './dialogs.ts';
import type { Editor, SessionState } from './editor.ts';
import { createPreferences } from './preferences.ts';

export function createEditor(host: Host, preferences: Preferences): Editor {
  const bench = { document: createDocument(starterProject()), view: createView(), notices: createNotices() };
  const thread = new Worker(new URL('../worker/navigation.worker.ts', import.meta.url), { type: 'module' });
  thread.onerror = ({ message }) =>
    bench.notices.show('error', 'The navmesh has stopped following edits', [message || 'Save, then reload.']);
  const worker = createWorkerClient(bench, thread);

  const stores = {
    ...bench,
    session: createStore<SessionState>()(() => ({ files: null, activity: null, exportTarget: null })),
    preferences: createPreferences(host, preferences, bench.notices),
    dialogs: createDialogs(),
    tools: createToolbox(bench, TOOLS),
    images: createImageLibrary(),
    navigation: followNavigation(bench, worker),
  };
  const changes = createStore<number>()(() => 0);
  for (const store of Object.values(stores)) store.subscribe(() => changes.setState((count) => count + 1));
  return { ...stores, host, worker, commands: COMMANDS, subscribe: changes.subscribe, changeCount: changes.getState };
}
