import { createStore } from 'zustand/vanilla';
import type { ChunkPicture } from '../../core/bake/mesh-data.ts';
import { currentAgent, type Workbench } from '../document/current.ts';
import type { WorkerClient } from './client.ts';
import type { MeshChanges } from './queries/mesh-changes.ts';
import type { FoundRoute } from './queries/route.ts';

export interface NavigationState {
  /** The chosen agent type's meshes. A chunk keeps its identity until it is rebaked. */
  pictures: ReadonlyMap<string, ChunkPicture>;
  /** Null until the scene's first bake is done. */
  bake: Pick<MeshChanges, 'polygonCount' | 'regionCount' | 'milliseconds'> | null;
  baking: boolean;
  /** Why the scene cannot be baked. */
  error: string | null;
  route: FoundRoute | null;
}

export type Navigation = ReturnType<typeof followNavigation>;

/** Keeps the mesh and the previewed route up with every edit. */
export function followNavigation(bench: Workbench, worker: WorkerClient) {
  const store = createStore<NavigationState>()(() => ({
    pictures: new Map(),
    bake: null,
    baking: false,
    error: null,
    route: null,
  }));
  const { getState, setState } = store;

  worker.watch('meshChanges', {
    question() {
      const agent = currentAgent(bench);
      return agent ? { agent: agent.name, viewer: 'mesh' } : null;
    },
    onAnswer(changes) {
      if (!changes) return setState({ pictures: new Map(), bake: null, error: null });
      const { reset, pictures, ...bake } = changes;
      const kept = reset ? new Map() : getState().pictures;
      return setState({ pictures: pictures.length ? new Map([...kept, ...pictures]) : kept, bake, error: null });
    },
    onError(error) {
      if (error !== getState().error) bench.notices.show('error', 'The scene could not be baked', [error]);
      setState({ error });
    },
    onBusy: (baking) => baking !== getState().baking && setState({ baking }),
  });

  worker.watch('route', {
    question() {
      const agent = currentAgent(bench);
      const ends = bench.view.getState().route;
      return agent && ends?.goal ? { agent: agent.name, start: ends.start, goal: ends.goal } : null;
    },
    onAnswer: (route) => setState({ route }),
    onError(error) {
      if (error !== getState().error) bench.notices.show('error', 'The route could not be found', [error]);
      setState({ route: null });
    },
  });

  return store;
}
