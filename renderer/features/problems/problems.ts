import { createStore } from 'zustand/vanilla';
import type { Problem } from '../../../core/checks/check-project.ts';
import { boxCentre } from '../../../core/geometry/box.ts';
import { sameItems } from '../../../core/same-items.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { arrivalPoint, teleportsOf } from '../../../core/scene/teleports.ts';
import { messageOf } from '../../kernel/notices.ts';
import { defineService } from '../../kernel/service.ts';
import { currentProject, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import type { WorkerClient } from '../../kernel/workers/client.ts';
import { type Navigation, navigationOf, navigationView } from '../navigation/index.ts';
import type { ProblemQueries } from './queries/index.ts';

/** The checks start this long after the last edit, so that a series of edits is checked once. */
const DEBOUNCE_MILLISECONDS = 300;

export interface ProblemsState {
  /** By scene id, for the scenes that have been checked. */
  byScene: ReadonlyMap<number, readonly Problem[]>;
  checking: boolean;
  /** The one that the user last jumped to. */
  visited: Problem | null;
}

export type Problems = ReturnType<typeof followProblems>;

/** Everything that a scene's checks read from other scenes: where teleports lead, and whether the targets exist. */
function teleportTargetsKey({ scenes }: Project): string {
  const crossings = scenes.flatMap(teleportsOf).map(({ scene: name, target }) => {
    const scene = scenes.find((each) => each.name === name);
    return [name, target, scene ? arrivalPoint(scene, target) !== null : null];
  });
  return JSON.stringify(crossings);
}

/** After each edit, checks the scenes that the edit can affect, starting with the scene in view. */
export function followProblems(editor: EditorStores, worker: WorkerClient<ProblemQueries>, navigation: Navigation) {
  const store = createStore<ProblemsState>()(() => ({ byScene: new Map(), checking: false, visited: null }));
  const checkedWith = new Map<number, unknown[]>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let round = new AbortController();

  const isCancelled = () => navigationView(editor).getState().bakeCancelled;
  const failure = ({ name, bounds }: Scene, error: unknown): Problem[] => [
    {
      severity: 'error',
      message: `The scene could not be checked. ${messageOf(error)}`,
      scene: name,
      ...boxCentre(bounds),
    },
  ];

  async function checkAll(signal: AbortSignal): Promise<void> {
    const project = currentProject(editor);
    const { scenes, name, properties, exportOnSave, ...settings } = project;
    const shared = [...Object.values(settings), teleportTargetsKey(project)];
    for (const scene of new Set([currentScene(editor), ...scenes])) {
      const [inputs, before] = [[scene, ...shared], checkedWith.get(scene.id)];
      if (before && sameItems(inputs, before)) continue;
      const found = await worker.ask('problems', { sceneId: scene.id }, signal).catch((error) => failure(scene, error));
      if (signal.aborted) return;
      checkedWith.set(scene.id, inputs);
      store.setState(({ byScene }) => ({ byScene: new Map(byScene).set(scene.id, found) }));
    }
    store.setState({ checking: false });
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
      checkedWith.clear();
      store.setState({ byScene: new Map(), visited: null });
    }
    if (now.project !== before.project || now.gesture !== before.gesture) startOver();
  });
  navigation.subscribe((now, before) => now.baking !== before.baking && startOver());
  let wasCancelled = isCancelled();
  editor.view.subscribe(() => {
    if (wasCancelled === isCancelled()) return;
    wasCancelled = isCancelled();
    startOver();
  });
  startOver();
  return store;
}

export const problemsOf = defineService((editor) =>
  followProblems(editor, editor.workers.background.client(), navigationOf(editor)),
);
