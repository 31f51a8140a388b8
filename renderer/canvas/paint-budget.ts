/** All caches together paint for this long in a frame, which leaves most of its 16 ms to showing and to input. */
const BUDGET_MILLISECONDS = 5;

let frameTime: unknown;
let spent = 0;

function spentThisFrame(): number {
  // The timeline's clock stands still within a frame.
  if (frameTime !== document.timeline.currentTime) spent = 0;
  frameTime = document.timeline.currentTime;
  return spent;
}

/** Whether work that is expected to take this long may start. The first of a frame always may. */
export function canAfford(milliseconds: number): boolean {
  return !spentThisFrame() || spent + milliseconds <= BUDGET_MILLISECONDS;
}

/** Does the work, and returns the milliseconds that it took. */
export function charge(work: () => void): number {
  const [before, started] = [spentThisFrame(), performance.now()];
  work();
  const milliseconds = performance.now() - started;
  spent = before + milliseconds;
  return milliseconds;
}
