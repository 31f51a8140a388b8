import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { TILE } from '../maps/grid.ts';
import { writeOpenRoads } from '../maps/open-roads.ts';
import type { FirstRoute } from '../measure/first-route.ts';
import { runAlone } from '../measure/own-process.ts';
import { percentile } from '../measure/timing.ts';
import { packOf } from '../polku.ts';
import { figure, MEBIBYTE, times } from '../report.ts';
import type { Row } from './row.ts';

const BUILT = path.dirname(fileURLToPath(import.meta.url));
const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

function runPathCommand(file: string, side: number): { seconds: number; peak: number } {
  const [from, to] = [0.1, 0.85].map((share) => `${share * side * TILE},${share * side * TILE}`);
  const command = [path.join(BUILT, '../../dist/node/cli.js'), 'path', file, '--from', from, '--to', to];
  const start = performance.now();
  const output = runAlone('--import', TELL_PEAK, ...command);
  const peak = (1024 * Number(output.trim().split('\n').at(-1))) / MEBIBYTE;
  return { seconds: (performance.now() - start) / 1000, peak };
}

export const openRoads: Row = {
  title: 'Four roads across open ground',
  async measure({ largest, rounds, folder }) {
    const sides = [10, 4, Math.sqrt(10), 1].map((divisor) => Math.round(largest / divisor));
    const runs = [];
    for (const side of sides) {
      const [file, pack] = [writeOpenRoads(folder, side), path.join(folder, 'roads.pack')];
      fs.writeFileSync(pack, await packOf(file));
      const routes = Array.from(
        { length: rounds },
        (): FirstRoute => JSON.parse(runAlone(`${BUILT}/first-route.js`, pack)),
      );
      const median = (key: keyof FirstRoute) =>
        percentile(
          routes.map((route) => route[key]),
          50,
        );
      runs.push({ side, ...runPathCommand(file, side), first: median('first'), later: median('later') });
    }
    const [small, packed, middle, large] = runs;
    const growth = (key: 'seconds' | 'peak') => Math.max(middle[key] / small[key], large[key] / middle[key]);
    const worstGrowth = Math.max(growth('seconds'), growth('peak'));
    return {
      columns: ['tiles', '`polku path`, s', 'its peak memory, MiB', 'first route from a pack, ms', 'later routes, ms'],
      lines: runs.map(({ side, seconds, peak, first, later }) => [
        `${side} x ${side}`,
        ...[seconds, peak, first, later].map(figure),
      ]),
      verdicts: [
        {
          target: `${largest} x ${largest} within 20 s and 1 GiB`,
          measured: `${figure(large.seconds)} s, ${figure(large.peak)} MiB`,
          met: large.seconds <= 20 && large.peak <= 1024,
        },
        {
          target: 'ten times the area takes at most 12x of each',
          measured: times(worstGrowth),
          met: worstGrowth <= 12,
        },
        {
          target: `${packed.side} x ${packed.side} from a pack in 50 ms, then 5 ms`,
          measured: `${figure(packed.first)} ms, ${figure(packed.later)} ms`,
          met: packed.first < 50 && packed.later < 5,
        },
      ],
    };
  },
};
