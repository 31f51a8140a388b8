/** Painting time per frame, shared by all caches. It leaves most of the 16 ms for compositing and input. */
const BUDGET_MILLISECONDS = 5;
/** The budget while nothing moves. Fewer, longer frames finish sooner, since compositing each takes over 5 ms. */
const STILL_BUDGET_MILLISECONDS = 100;
const STILL_AFTER_MILLISECONDS = 300;

let movedAt = -Infinity;
let frameTime: unknown;
let spent = 0;

function spentThisFrame(): number {
  // The timeline's time is constant within a frame, so a new value means a new frame.
  if (frameTime !== document.timeline.currentTime) spent = 0;
  frameTime = document.timeline.currentTime;
  return spent;
}

/** Notes that the view or the map has changed, so that frames stay short while it goes on changing. */
export function noteMotion(): void {
  movedAt = performance.now();
}

export const isStill = () => performance.now() - movedAt > STILL_AFTER_MILLISECONDS;

/** Whether work of this expected length fits the budget. The first work of a frame always does. */
export function hasTimeFor(milliseconds: number): boolean {
  return !spentThisFrame() || spent + milliseconds <= (isStill() ? STILL_BUDGET_MILLISECONDS : BUDGET_MILLISECONDS);
}

/** Does the work, and returns the milliseconds that it took. */
export function runTimed(work: () => void): number {
  const [before, started] = [spentThisFrame(), performance.now()];
  work();
  const milliseconds = performance.now() - started;
  spent = before + milliseconds;
  return milliseconds;
}
