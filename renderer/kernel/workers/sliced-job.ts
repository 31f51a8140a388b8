import { sameItems } from '../../../core/same-items.ts';
import type { Sliced } from '../../../core/sliced.ts';
import { StillBaking } from './still-baking.ts';
import type { WorkerScene } from './worker-scene.ts';

/** After this long, other questions and newer edits get their turn. */
const SLICE_MILLISECONDS = 40;

interface Job<Result> {
  inputs: readonly unknown[];
  work: Sliced<Result>;
  last?: IteratorResult<number, Result>;
}

/**
 * Declares long work of a query. The function that it returns gives the result, or throws StillBaking after a slice
 * of the work. The work starts again whenever the project or one of `inputs` is another.
 */
export function defineSlicedJob<Result>(sliceMilliseconds = SLICE_MILLISECONDS) {
  const newSlot = (): { job: Job<Result> | null } => ({ job: null });
  return (workerScene: WorkerScene, ownInputs: readonly unknown[], start: () => Sliced<Result>): Result => {
    const slot = workerScene.memory(newSlot);
    const inputs = [workerScene.project, ...ownInputs];
    const job = slot.job && sameItems(slot.job.inputs, inputs) ? slot.job : { inputs, work: start() };
    // Work that throws cannot go on, so it is kept only on success.
    slot.job = null;
    const deadline = performance.now() + sliceMilliseconds;
    while (!job.last?.done && performance.now() < deadline) job.last = job.work.next();
    slot.job = job;
    if (job.last?.done) return job.last.value;
    throw new StillBaking({ done: job.last?.value ?? 0, total: 1 });
  };
}
