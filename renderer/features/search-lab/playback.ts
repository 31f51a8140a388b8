import type { Replay } from '../../../core/search-lab/experiment.ts';
import type { GraphLayout } from '../../../core/search-lab/graph-layout.ts';
import type { LabState, SearchLab } from './lab.ts';

/** The length of a replay at the automatic speed. A replay with very few steps is shorter. */
const AUTOMATIC_SECONDS = 6;
const SLOWEST_AUTOMATIC = 3;
/** A frame longer than this, in seconds, means that the window was hidden. */
const LONGEST_FRAME = 0.25;

export function stepCount(replay: Replay | null): number {
  return replay?.searches.reduce((sum, { expansions }) => sum + expansions.length, 0) ?? 0;
}

export interface Moment {
  layout: GraphLayout;
  /** Within the stage. */
  step: number;
  /** The stage that this one refines. */
  before: GraphLayout | undefined;
}

export function momentOf({ shown, step }: Pick<LabState, 'shown' | 'step'>): Moment | null {
  let left = step;
  for (const [index, layout] of shown?.searches.entries() ?? []) {
    if (left <= layout.expansions.length) return { layout, step: left, before: shown?.searches[index - 1] };
    left -= layout.expansions.length;
  }
  return null;
}

/** Pauses at that step. */
export function seek(lab: SearchLab, step: number): void {
  lab.setState(({ shown }) => ({ step: Math.max(0, Math.min(stepCount(shown), step)), playing: false }));
}

export function togglePlaying(lab: SearchLab): void {
  lab.setState(({ shown, playing, step }) => ({ playing: !playing, step: step < stepCount(shown) ? step : 0 }));
}

/** Advances the replay on each frame until it ends. Returns a function that stops it. */
export function play(lab: SearchLab): () => void {
  let last = performance.now();
  let owed = 0;
  let frame = requestAnimationFrame(function advance() {
    const { shown, step, speed, playing } = lab.getState();
    const [steps, now] = [stepCount(shown), performance.now()];
    const rate = speed ?? Math.max(SLOWEST_AUTOMATIC, steps / AUTOMATIC_SECONDS);
    owed += rate * Math.min(LONGEST_FRAME, (now - last) / 1000);
    last = now;
    const next = Math.min(steps, step + Math.floor(owed));
    owed %= 1;
    if (playing && (next !== step || next === steps)) lab.setState({ step: next, playing: next < steps });
    frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
}
