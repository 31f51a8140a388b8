import type { Frame } from './frame.ts';

/** In seconds. When the clock lags by more than this, it jumps instead of speeding up. */
const MOST_LAG = 1;
/** The clock runs at 1 + gain * lag, within these limits. This hides network jitter. */
const RATE = { gain: 1, least: 0.5, most: 2 };
/** Bounds the memory of a replica that receives but does not step, as in a hidden tab. */
const MOST_FRAMES = 128;

/** The frames that a replica has yet to show, and its clock. The clock never runs back or passes the newest frame. */
export class Timeline {
  /** In the host's simulated seconds. */
  time = 0;
  private readonly waiting: Frame[] = [];
  private newest: number | null = null;
  private sinceNewest = 0;

  constructor(private readonly delay: number) {}

  get next(): Frame | undefined {
    return this.waiting[0];
  }

  add(frame: Frame): void {
    const seconds = frame.milliseconds / 1000;
    if (this.newest === null) this.time = seconds;
    if (seconds !== this.newest) this.sinceNewest = 0;
    this.newest = seconds;
    if (this.waiting.push(frame) > MOST_FRAMES) this.waiting.shift();
  }

  /** Returns the frames whose time has come. */
  advance(seconds: number): Frame[] {
    if (this.newest === null) return [];
    const lag = this.newest + this.sinceNewest - this.delay - this.time;
    const rate = Math.min(Math.max(1 + RATE.gain * lag, RATE.least), RATE.most);
    this.time = Math.min(this.time + (lag > MOST_LAG ? lag + seconds : rate * seconds), this.newest);
    this.sinceNewest += seconds;
    const firstAhead = this.waiting.findIndex(({ milliseconds }) => milliseconds / 1000 > this.time);
    return this.waiting.splice(0, firstAhead < 0 ? Infinity : firstAhead);
  }
}
