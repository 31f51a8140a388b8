import { createStore } from 'zustand/vanilla';
import type { Preferences } from '../../core/protocol/calls.ts';
import { createImageLibrary } from '../canvas/art/image-library.ts';
import type { Workbench } from '../document/current.ts';
import { createDocument } from '../document/document.ts';
import { createNotices } from '../document/notices.ts';
import { starterProject } from '../document/starter.ts';
import { createView } from '../document/view.ts';
import type { Host } from '../host/host.ts';
import { browserConsole } from '../play/browser-console.ts';
import { INTERACT } from '../play/interact.ts';
import { createPlayback } from '../play/playback.ts';
import { COMMANDS } from '../registry/commands.ts';
import { TOOLS } from '../registry/tools.ts';
import { createSearchLab } from '../search-lab/lab.ts';
import { createToolbox } from '../tools/toolbox.ts';
import { createWorkerClient } from '../worker/client.ts';
import { followNavigation } from '../worker/navigation.ts';
import { type NavigationThread, startNavigationThread } from '../worker/navigation-thread.ts';
import { followProblems } from '../worker/problems.ts';
import { followSurvey } from '../worker/survey.ts';
import { createDialogs } from './dialogs.ts';
import { type Editor, followStores, NO_SESSION, type SessionState } from './editor.ts';
import { createPreferences } from './preferences.ts';

function connect(bench: Workbench, { thread, fault }: NavigationThread, failure: string) {
  void fault.then((message) => bench.notices.show('error', failure, [message || 'Save, then reload.']));
  return createWorkerClient(bench, thread);
}

export function createEditor(host: Host, preferences: Preferences, thread: NavigationThread): Editor {
  const bench = { document: createDocument(starterProject()), view: createView(), notices: createNotices() };
  const worker = connect(bench, thread, 'The navmesh has stopped following edits');
  // A second thread, so that the mesh and the route never wait for other body sizes or other scenes.
  const surveyor = connect(bench, startNavigationThread(), 'The level checks have stopped following edits');
  const navigation = followNavigation(bench, worker);
  const isSteering = (): boolean =>
    stores.tools.getState().toolId === INTERACT && Boolean(play.getState().snapshot?.playerId);
  const play = createPlayback(bench, browserConsole(isSteering));

  const stores = {
    ...bench,
    session: createStore<SessionState>()(() => NO_SESSION),
    preferences: createPreferences(host, preferences, bench.notices),
    dialogs: createDialogs(),
    tools: createToolbox({ ...bench, play }, TOOLS),
    play,
    searchLab: createSearchLab(),
    images: createImageLibrary(),
    navigation,
    survey: followSurvey(bench, surveyor),
    problems: followProblems(bench, surveyor, navigation),
  };
  return { ...stores, ...followStores(stores), host, worker, commands: COMMANDS };
}
