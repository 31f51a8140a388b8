import type { BenchMap } from '../maps/bench-map.ts';
import type { Clock } from '../measure/timing.ts';

export interface Settings {
  maps: BenchMap[];
  clock: Clock;
  rounds: number;
  /** Whether navcat and PathFinding.js run too. No target depends on them. */
  allPeers: boolean;
  npcs: number;
  /** How many scenes a world has. */
  scenes: number;
  /** The side of the largest scene that is baked, in tiles. */
  largest: number;
  /** For files that last as long as the run. */
  folder: string;
}

export interface Table {
  columns: string[];
  lines: string[][];
}

export interface Verdict {
  target: string;
  measured: string;
  met: boolean;
}

/** One piece of work, measured on every map. */
export interface Row {
  title: string;
  measure(settings: Settings): Promise<Table & { verdicts: Verdict[] }>;
}
