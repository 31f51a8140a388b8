import { createStore } from 'zustand/vanilla';
import type { Experiment, Replay } from '../../../core/search-lab/experiment.ts';
import { defineService } from '../../kernel/service.ts';
import type { Measure } from './queries/search-lab.ts';

/** What the table's rows vary. */
export type Comparison = 'algorithm' | 'graph';

export interface LabState {
  experiment: Experiment;
  comparison: Comparison;
  /** Keyed by `keyOf(experiment)`. Cleared when the route, the body or the document changes. */
  measures: Readonly<Record<string, Measure | undefined>>;
  /** The search on the map. It stays until the next is ready. */
  shown: (Replay & { experiment: Experiment; measure: Measure }) | null;
  error: string | null;
  /** Counts through all the searches in turn. */
  step: number;
  playing: boolean;
  /** Steps per second. Null fits the replay into a few seconds. */
  speed: number | null;
}

export type SearchLab = ReturnType<typeof createSearchLab>;

/** The search lab's settings and replay. Like the view, they are never saved and never undone. */
export function createSearchLab() {
  return createStore<LabState>()(() => ({
    experiment: { graph: 'grid-1', algorithm: 'a-star', heuristic: 'diagonal', weight: 1, depthLimit: null },
    comparison: 'algorithm',
    measures: {},
    shown: null,
    error: null,
    step: 0,
    playing: false,
    speed: null,
  }));
}

export function changeExperiment(lab: SearchLab, change: Partial<Experiment>): void {
  lab.setState(({ experiment }) => ({ experiment: { ...experiment, ...change } }));
}

export const searchLabOf = defineService(createSearchLab);
