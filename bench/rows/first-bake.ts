import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { percentile, processorClock } from '../measure/timing.ts';
import { figure, onEveryMap, times } from '../report.ts';
import type { Row } from './row.ts';

const SCRIPT = fileURLToPath(import.meta.resolve('./first-bake.js'));

export const firstBake: Row = {
  title: 'A first bake, in a cold process',
  async measure({ maps, clock, rounds }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const { name, file, grid } of maps) {
      const timeOf = (baker: string) => {
        const request = [SCRIPT, file, baker, clock === processorClock ? 'processor' : 'wall'];
        return Number(execFileSync(process.execPath, request, { encoding: 'utf8' }));
      };
      const pairs = Array.from({ length: rounds }, () => [timeOf('polku'), timeOf('recast')]);
      const [polku, recast] = [0, 1].map((side) =>
        percentile(
          pairs.map((pair) => pair[side]),
          50,
        ),
      );
      ratios.push(recast / polku);
      lines.push([name, `${grid.width} x ${grid.height}`, figure(polku), figure(recast), times(recast / polku)]);
    }
    const columns = ['map', 'tiles', 'Polku, ms', 'Recast, ms', "Recast's time over Polku's"];
    return { columns, lines, verdicts: [onEveryMap(ratios, 3, 'Recast')] };
  },
};
