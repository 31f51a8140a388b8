import { InputError } from '../errors.ts';
import type { Job, JobReport, JobResult } from './job.ts';

export interface Thread {
  send(job: Job): void;
  stop(): void;
}

/** A host's threads. Each runs `answerJob`, and one that dies is reported as a failed job. */
export interface Threads {
  /** How many may run at once. */
  most: number;
  start(onReport: (report: JobReport) => void): Thread;
}

/** Each thread holds a copy of a scene and a mesh, so more than this costs more memory than it saves time. */
export const MOST_THREADS_UNASKED = 8;

/**
 * A thread takes a few tenths of a second to start and to compile its code. That is about as long as this many chunks
 * take to bake, or polygons to index. With less than that besides the heaviest job, no thread is started.
 */
const WORTH_A_THREAD = 2000;

export const weightOf = (jobs: readonly Job[]) => jobs.reduce((sum, { weight }) => sum + weight, 0);

export function areWorthThreads(jobs: readonly Job[], threads: Threads): boolean {
  return threads.most > 1 && weightOf(jobs.toSorted((a, b) => b.weight - a.weight).slice(1)) >= WORTH_A_THREAD;
}

/** Gives the results in the jobs' order. The heaviest start first, and the first failure stops them all. */
export async function runOnThreads(
  jobs: readonly Job[],
  threads: Threads,
  onProgress: (more: number) => void,
): Promise<JobResult[]> {
  const waiting = [...jobs.keys()].sort((a, b) => jobs[a].weight - jobs[b].weight);
  const results: JobResult[] = [];
  const started: Thread[] = [];
  let isOver = false;

  const work = () =>
    new Promise<void>((resolve, reject) => {
      let current = -1;
      const takeNext = () => {
        current = waiting.pop() ?? -1;
        if (current === -1) resolve();
        else thread.send(jobs[current]);
      };
      const follow = (report: JobReport) => {
        if (report.kind === 'progress') return onProgress(report.more);
        if (report.kind === 'failed') {
          const { error, isInputError } = report;
          throw isInputError && error instanceof Error ? new InputError(error.message) : error;
        }
        results[current] = report.result;
        takeNext();
      };
      const thread = threads.start((report) => {
        try {
          if (!isOver) follow(report);
        } catch (error) {
          reject(error);
        }
      });
      started.push(thread);
      takeNext();
    });

  try {
    await Promise.all(Array.from({ length: Math.min(threads.most, jobs.length) }, work));
    return results;
  } finally {
    isOver = true;
    for (const thread of started) thread.stop();
  }
}
