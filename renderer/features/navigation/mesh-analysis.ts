import { createStore } from 'zustand/vanilla';
import { defineService } from '../../kernel/service.ts';
import { currentAgent, type EditorStores } from '../../kernel/view/current.ts';
import type { WorkerClient } from '../../kernel/workers/client.ts';
import { NO_PICTURES, type Pictures, withChanges } from './pictures.ts';
import type { ComparedRoute } from './queries/compare-routes.ts';
import type { NavigationQueries } from './queries/index.ts';
import type { Structure } from './queries/structure.ts';
import { type MeshView, navigationView } from './view.ts';

export interface MeshAnalysisState {
  /** The previewed route, for every agent type. */
  comparison: ComparedRoute[] | null;
  /** The selected agent type's regions and islands, while the mesh view shows them. */
  structure: (Omit<Structure, 'changes'> & { pictures: Pictures }) | null;
  /** By agent type id, while the mesh shows body sizes. */
  sizes: ReadonlyMap<number, Pictures> | null;
}

export type MeshAnalysis = ReturnType<typeof followMeshAnalysis>;

/**
 * Updates the results that need more than one mesh. Give it the background worker, so that the live mesh never waits.
 */
export function followMeshAnalysis(editor: EditorStores, worker: WorkerClient<NavigationQueries>) {
  const store = createStore<MeshAnalysisState>()(() => ({ comparison: null, structure: null, sizes: null }));
  const { getState, setState } = store;
  const epochs = { structure: 0, sizes: 0 };
  const isShowing = (...views: MeshView[]) => {
    const { meshView, bakeCancelled } = navigationView(editor).getState();
    const { overlays } = editor.view.getState();
    return views.includes(meshView) && overlays.mesh !== false && !bakeCancelled;
  };
  const failing = (title: string, cleared: Partial<MeshAnalysisState>) => (message: string) => {
    if (!editor.notices.getState().notices.some((notice) => notice.title === title))
      editor.notices.show('error', title, [message]);
    setState(cleared);
  };

  worker.watch('compareRoutes', {
    afterGesture: true,
    question() {
      const { route, bakeCancelled } = navigationView(editor).getState();
      return route?.goal && !bakeCancelled ? { start: route.start, goal: route.goal } : null;
    },
    onAnswer: (comparison) => setState({ comparison }),
    onError: failing('The routes could not be compared', { comparison: null }),
  });

  worker.watch('structure', {
    question() {
      const agent = currentAgent(editor);
      return agent && isShowing('regions', 'islands') ? { agent: agent.name, epoch: epochs.structure } : null;
    },
    onAnswer(answer) {
      if (!answer) {
        epochs.structure++;
        return setState({ structure: null });
      }
      const { changes, ...rest } = answer;
      const pictures = withChanges(getState().structure?.pictures ?? NO_PICTURES, changes);
      return setState({ structure: { ...rest, pictures } });
    },
    onError: failing('The regions could not be shown', {}),
  });

  worker.watch('bodySizes', {
    question: () => (isShowing('sizes') ? { epoch: epochs.sizes } : null),
    onAnswer(answer) {
      if (!answer) epochs.sizes++;
      const before = getState().sizes;
      const after = answer?.map(([id, changes]) => [id, withChanges(before?.get(id) ?? NO_PICTURES, changes)] as const);
      setState({ sizes: after ? new Map(after) : null });
    },
    onError: failing('The body sizes could not be shown', {}),
  });

  return store;
}

export const meshAnalysisOf = defineService((editor) => followMeshAnalysis(editor, editor.workers.background.client()));
