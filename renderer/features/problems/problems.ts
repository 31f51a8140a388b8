import { createStore } from 'zustand/vanilla';
import { needsCheck } from '../../../core/checks/needs-check.ts';
import { finding, type Problem, problemIn } from '../../../core/checks/problem.ts';
import { boxCentre } from '../../../core/geometry/box.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { messageOf } from '../../kernel/notices.ts';
import { defineService } from '../../kernel/service.ts';
import { currentProject, currentScene, type EditorStores, openPrefab } from '../../kernel/view/current.ts';
import type { WorkerClient } from '../../kernel/workers/client.ts';
import { type Navigation, navigationOf, navigationView } from '../navigation/index.ts';
import type { ProblemQueries } from './queries/index.ts';

/** The checks start this long after the last edit, so that a series of edits is checked once. */
const DEBOUNCE_MILLISECONDS = 300;
/** While many scenes are checked, the page hears of them no more often than this. */
const PUBLISH_MILLISECONDS = 250;

export interface ProblemsState {
  /** By scene id, for the scenes that have been checked. Dismissed problems are among them. */
  byScene: ReadonlyMap<number, readonly Problem[]>;
  /** The faults in NPC rules and in keys and locks, which depend on every scene. */
  inProject: readonly Problem[];
  checking: boolean;
  /** The one that the user last jumped to. */
  visited: Problem | null;
}

export type Problems = ReturnType<typeof followProblems>;

function failure(scene: Scene, error: unknown): Problem[] {
  const message = `The scene could not be checked. ${messageOf(error)}`;
  return [problemIn(scene, finding('check-failed', {}, boxCentre(scene.bounds), message))];
}

/** After each edit, checks the scenes that the edit can affect, starting with the scene in view. */
export function followProblems(editor: EditorStores, worker: WorkerClient<ProblemQueries>, navigation: Navigation) {
  const nothingFound = { byScene: new Map(), inProject: [], visited: null };
  const store = createStore<ProblemsState>()(() => ({ ...nothingFound, checking: false }));
  const found = new Map<number, readonly Problem[]>();
  /** By scene id, the latest project for which its problems are known to hold. */
  const checkedIn = new Map<number, Project>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let round = new AbortController();

  const isCancelled = () => navigationView(editor).getState().bakeCancelled;

  async function checkAll(signal: AbortSignal): Promise<void> {
    const [project, shown] = [currentProject(editor), currentScene(editor)];
    let publishedAt = -Infinity;
    for (const scene of new Set(openPrefab(editor) ? project.scenes : [shown, ...project.scenes])) {
      const before = checkedIn.get(scene.id);
      if (!before || needsCheck(scene.id, before, project)) {
        const problems = await worker.ask('problems', { sceneId: scene.id }, signal).catch((e) => failure(scene, e));
        if (signal.aborted) return;
        found.set(scene.id, problems);
        if (performance.now() - publishedAt > PUBLISH_MILLISECONDS) {
          store.setState({ byScene: new Map(found) });
          publishedAt = performance.now();
        }
      }
      checkedIn.set(scene.id, project);
    }
    const inProject = await worker.ask('projectProblems', null, signal).catch((e) => failure(shown, e));
    if (!signal.aborted) store.setState({ byScene: new Map(found), inProject, checking: false });
  }

  function startOver(): void {
    round.abort();
    round = new AbortController();
    clearTimeout(timer);
    const checking = !isCancelled();
    if (checking !== store.getState().checking) store.setState({ checking });
    // The mesh on screen comes first: on few cores, checks would slow its bake.
    const waits = editor.document.getState().gesture || navigation.getState().baking;
    if (checking && !waits) timer = setTimeout(checkAll, DEBOUNCE_MILLISECONDS, round.signal);
  }

  editor.document.subscribe((now, before) => {
    if (now.firstRevision !== before.firstRevision) {
      found.clear();
      checkedIn.clear();
      store.setState(nothingFound);
    }
    if (now.project !== before.project || now.gesture !== before.gesture) startOver();
  });
  navigation.subscribe((now, before) => now.baking !== before.baking && startOver());
  let [wasCancelled, shownId] = [isCancelled(), currentScene(editor).id];
  editor.view.subscribe(() => {
    // A scene that comes into view is drawn before the checks go on.
    const isInTheWay = store.getState().checking && shownId !== currentScene(editor).id;
    shownId = currentScene(editor).id;
    if (wasCancelled === isCancelled() && !isInTheWay) return;
    wasCancelled = isCancelled();
    startOver();
  });
  startOver();
  return store;
}

export const problemsOf = defineService((editor) =>
  followProblems(editor, editor.workers.background.client(), navigationOf(editor)),
);
