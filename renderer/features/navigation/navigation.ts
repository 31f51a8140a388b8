import { createStore } from 'zustand/vanilla';
import { defineService } from '../../kernel/service.ts';
import { currentAgent, type EditorStores } from '../../kernel/view/current.ts';
import type { WorkerClient } from '../../kernel/workers/client.ts';
import type { BakeProgress } from '../../kernel/workers/still-baking.ts';
import { NO_PICTURES, type Pictures, withChanges } from './pictures.ts';
import type { NavigationQueries } from './queries/index.ts';
import type { MeshChanges } from './queries/mesh-changes.ts';
import type { RouteAnswer } from './queries/route.ts';
import { followRoute, NO_ROUTE } from './route/follow-route.ts';
import { navigationView } from './view.ts';

export interface NavigationState extends RouteAnswer {
  /** The chosen agent type's meshes. */
  pictures: Pictures;
  /** Null until the scene's first bake is done. */
  bake: (Omit<MeshChanges, 'reset' | 'pictures'> & { changedChunks: number }) | null;
  baking: boolean;
  /** Only during a long bake. */
  progress: BakeProgress | null;
  /** Why the scene cannot be baked. */
  error: string | null;
}

export type Navigation = ReturnType<typeof followNavigation>;

/** Updates the mesh and the previewed route after every edit. */
export function followNavigation(editor: EditorStores, worker: WorkerClient<NavigationQueries>) {
  const store = createStore<NavigationState>()(() => ({
    pictures: NO_PICTURES,
    bake: null,
    baking: false,
    progress: null,
    error: null,
    ...NO_ROUTE,
  }));
  const { getState, setState } = store;
  const wantedAgent = () => (navigationView(editor).getState().bakeCancelled ? undefined : currentAgent(editor));
  let epoch = 0;

  worker.watch('meshChanges', {
    question() {
      const agent = wantedAgent();
      return agent ? { agent: agent.name, viewer: 'mesh', epoch } : null;
    },
    onAnswer(changes) {
      const settled = { error: null, progress: null };
      if (!changes) {
        epoch++;
        return setState({ pictures: NO_PICTURES, bake: null, ...settled });
      }
      const { reset, pictures, ...figures } = changes;
      const before = getState();
      // An edit that rebakes nothing keeps the statistics of the previous bake.
      const bake = reset || pictures.length ? { ...figures, changedChunks: pictures.length } : before.bake;
      return setState({ pictures: withChanges(before.pictures, changes), bake, ...settled });
    },
    onError(error) {
      if (error !== getState().error) editor.notices.show('error', 'The scene could not be baked', [error]);
      setState({ error, progress: null });
    },
    onProgress: (progress) => setState({ progress }),
    onBusy: (baking) => baking !== getState().baking && setState({ baking }),
  });

  followRoute(worker, {
    question() {
      const agent = wantedAgent();
      const ends = navigationView(editor).getState().route;
      return agent && ends?.goal ? { agent: agent.name, start: ends.start, goal: ends.goal } : null;
    },
    onAnswer: (answer) => setState(answer),
    onError(error) {
      if (error !== getState().error) editor.notices.show('error', 'The route could not be found', [error]);
      setState(NO_ROUTE);
    },
  });

  return store;
}

export const navigationOf = defineService((editor) => followNavigation(editor, editor.workers.live.client()));
