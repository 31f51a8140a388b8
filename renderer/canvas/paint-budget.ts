/** All caches together paint for this long in a frame, which leaves most of its 16 ms to showing and to input. */
const BUDGET_MILLISECONDS = 5;
/** While nothing moves, as after opening, fewer and fuller frames finish sooner: showing each costs more than 5 ms. */
const STILL_BUDGET_MILLISECONDS = 100;
const STILL_AFTER_MILLISECONDS = 300;

let movedAt = -Infinity;
let frameTime: unknown;
let spent = 0;

function spentThisFrame(): number {
  // The timeline's clock stands still within a frame.
  if (frameTime !== document.timeline.currentTime) spent = 0;
  frameTime = document.timeline.currentTime;
  return spent;
}

/** Notes that the view or the map has changed, so that frames stay short while it goes on changing. */
export function noteMotion(): void {
  movedAt = performance.now();
}

export const isStill = () => performance.now() - movedAt > STILL_AFTER_MILLISECONDS;

/** Whether work that is expected to take this long may start. The first of a frame always may. */
export function canAfford(milliseconds: number): boolean {
  return !spentThisFrame() || spent + milliseconds <= (isStill() ? STILL_BUDGET_MILLISECONDS : BUDGET_MILLISECONDS);
}

/** Does the work, and returns the milliseconds that it took. */
export function charge(work: () => void): number {
  const [before, started] = [spentThisFrame(), performance.now()];
  work();
  const milliseconds = performance.now() - started;
  spent = before + milliseconds;
  return milliseconds;
}
