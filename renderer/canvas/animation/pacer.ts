import type { Clock } from './clock.ts';

/** A step that takes longer than this waits until the view is still, so that it never slows a pan. */
const CHEAP_MILLISECONDS = 2;
/** After a step, the next waits for this many times its cost. A huge lake skips frames, and leaves time for input. */
const REST_PER_COST = 3;
/** How soon a step that had to wait is tried again. */
const RETRY_MILLISECONDS = 100;

/** Decides when a costly drawing moves on to its next frames. With nothing animated in view, it sets no timer. */
export class Pacer {
  /** The time that the drawing shows. */
  milliseconds = 0;
  private cost = 0;
  private restsUntil = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `due` is when something in view next changes. Returns whether this is a step: that time has just been passed. */
  follow({ milliseconds }: Clock, due: number, activity: 'still' | 'moving' | 'editing'): boolean {
    const isDue = milliseconds >= due;
    const isAffordable = activity === 'still' || (activity === 'moving' && this.cost <= CHEAP_MILLISECONDS);
    if (isDue && (!isAffordable || performance.now() < this.restsUntil)) return false;
    this.milliseconds = milliseconds;
    return isDue;
  }

  noteStep(cost: number): void {
    this.cost = cost;
    this.restsUntil = performance.now() + REST_PER_COST * cost;
  }

  /** Asks for a redraw when the next step is due, in place of any earlier request. */
  schedule({ milliseconds, isRunning }: Clock, due: number, requestRedraw: () => void): void {
    this.cancel();
    const rest = this.restsUntil - performance.now();
    if (due <= milliseconds) this.timer = setTimeout(requestRedraw, rest > 0 ? rest : RETRY_MILLISECONDS);
    else if (isRunning && due < Infinity) this.timer = setTimeout(requestRedraw, delayOf(due - milliseconds, rest));
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}

/** The longest of the waits, as a timer takes it: a delay past 32 bits would fire at once. */
export const delayOf = (...waits: number[]) => Math.min(2 ** 31 - 1, Math.ceil(Math.max(...waits)));
