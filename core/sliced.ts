/** Work that can be paused or dropped. It often yields how much of it is done, from 0 to 1. */
export type Sliced<Result> = Generator<number, Result>;

/** Does the work in one go. */
export function complete<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
