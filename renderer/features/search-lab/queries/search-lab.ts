import type { Point } from '../../../../core/navigation/types.ts';
import type { WalkableSpace } from '../../../../core/navigation/walkable-space/walkable-space.ts';
import {
  type Experiment,
  type Replay,
  runExperiment,
  runOwnSearch,
  type Summary,
} from '../../../../core/search-lab/experiment.ts';
import type { Work } from '../../../../core/search-lab/search.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface LabQuestion {
  agent: string;
  start: Point;
  goal: Point;
  /** Null for Polku's own search. */
  experiment: Experiment | null;
  withReplay: boolean;
}

export type Measure = Summary & { milliseconds: number };

export interface LabAnswer {
  measure: Measure;
  replay: Replay | null;
}

/** The longest time that the lab may block the worker, in milliseconds. */
const SLICE_MILLISECONDS = 25;
/** A search quicker than this is run again, up to three times in all: a first run is mostly the compiler warming up. */
const REPEAT_BELOW_MILLISECONDS = 300;
const MAX_RUNS = 3;

interface Job {
  key: string;
  space: WalkableSpace;
  revision: number;
  work: Work<LabAnswer>;
}

const currentJob = (): { job: Job | null } => ({ job: null });

/** Works for one time slice. Null means "ask again". A different question, or an edit, drops the unfinished search. */
export function searchLab(workerScene: WorkerScene, question: LabQuestion): LabAnswer | null {
  const memory = workerScene.memory(currentJob);
  const space = workerScene.live.navigator(question.agent).space();
  const key = JSON.stringify(question);
  let { job } = memory;
  if (job?.key !== key || job.space !== space || job.revision !== space.revision) {
    job = { key, space, revision: space.revision, work: answer(space, question) };
  }
  memory.job = null;
  const until = performance.now() + SLICE_MILLISECONDS;
  do {
    const next = job.work.next();
    if (next.done) return next.value;
  } while (performance.now() < until);
  memory.job = job;
  return null;
}

function* answer(space: WalkableSpace, { start, goal, experiment, withReplay }: LabQuestion): Work<LabAnswer> {
  let milliseconds = Infinity;
  for (let runs = 1; ; runs++) {
    const work: Work<{ summary: Summary; replay?(): Replay }> = experiment
      ? runExperiment(space, start, goal, experiment)
      : runOwnSearch(space, start, goal);
    const { result, spent } = yield* timed(work);
    milliseconds = Math.min(milliseconds, spent);
    if (runs === MAX_RUNS || spent > REPEAT_BELOW_MILLISECONDS) {
      return { measure: { ...result.summary, milliseconds }, replay: (withReplay && result.replay?.()) || null };
    }
  }
}

/** Measures working time only, without the pauses. */
function* timed<Result>(work: Work<Result>): Work<{ result: Result; spent: number }> {
  for (let spent = 0; ; yield) {
    const started = performance.now();
    const next = work.next();
    spent += performance.now() - started;
    if (next.done) return { result: next.value, spent };
  }
}
