import { usesHeuristic } from '../../../core/search-lab/algorithms.ts';
import type { Experiment } from '../../../core/search-lab/experiment.ts';
import type { LabState } from './lab.ts';
import { ALGORITHM_OPTIONS, GRAPH_OPTIONS } from './words.ts';

/** Equal for experiments that differ only in settings that their algorithm ignores. Null is Polku's own search. */
export function keyOf(experiment: Experiment | null): string {
  if (!experiment) return 'own';
  const { graph, algorithm, heuristic, weight, depthLimit } = experiment;
  return [graph, algorithm, usesHeuristic(algorithm) && heuristic, algorithm === 'a-star' && weight, depthLimit].join();
}

/** The chosen experiment, under each algorithm or on each graph. */
export function rowsOf({ experiment, comparison }: Pick<LabState, 'experiment' | 'comparison'>) {
  return comparison === 'algorithm'
    ? ALGORITHM_OPTIONS.map(({ value, label }) => ({ label, experiment: { ...experiment, algorithm: value } }))
    : GRAPH_OPTIONS.map(({ value, label }) => ({ label, experiment: { ...experiment, graph: value } }));
}
