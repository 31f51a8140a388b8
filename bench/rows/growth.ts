import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeGrid } from '../maps/bench-map.ts';
import { caves } from '../maps/generate.ts';
import type { LoneBake } from '../measure/bake-alone.ts';
import { runAlone } from '../measure/own-process.ts';
import { processorClock } from '../measure/timing.ts';
import { figure, MEBIBYTE, times } from '../report.ts';
import type { Row, Settings } from './row.ts';

function bakeAlone(side: number, rounds: number, { folder, clock }: Settings): LoneBake {
  const file = writeGrid(path.join(folder, 'growth.map'), caves(side));
  const script = path.join(path.dirname(fileURLToPath(import.meta.url)), 'bake-alone.js');
  const request = [script, file, `${rounds}`, clock === processorClock ? 'processor' : 'wall'];
  return JSON.parse(runAlone(...request));
}

export const growth: Row = {
  title: 'Ten times the area',
  async measure(settings) {
    const { largest, rounds } = settings;
    const sides = [10, Math.sqrt(10), 1].map((divisor) => Math.round(largest / divisor));
    const bakes = sides.map((side) => bakeAlone(side, side === largest ? Math.min(2, rounds) : rounds, settings));
    const worstGrowth = (key: keyof LoneBake) => Math.max(bakes[1][key] / bakes[0][key], bakes[2][key] / bakes[1][key]);
    const [time, memory, peak] = [
      worstGrowth('milliseconds'),
      worstGrowth('addedBytes'),
      bakes[2].peakBytes / MEBIBYTE,
    ];
    return {
      columns: ['caves', 'polygons', 'bake, ms', 'added memory, MiB', 'peak memory, MiB'],
      lines: bakes.map(({ polygons, milliseconds, addedBytes, peakBytes }, i) => [
        `${sides[i]} x ${sides[i]}`,
        ...[polygons, milliseconds, addedBytes / MEBIBYTE, peakBytes / MEBIBYTE].map(figure),
      ]),
      verdicts: [
        { target: 'at most 12x the time', measured: times(time), met: time <= 12 },
        { target: 'at most 12x the memory', measured: times(memory), met: memory <= 12 },
        { target: `${largest} x ${largest} within 2 GiB`, measured: `${figure(peak)} MiB`, met: peak <= 2048 },
      ],
    };
  },
};
