import { openProject } from 'polku';
import { quickest } from '../measure/timing.ts';
import { NavcatMesh } from '../peers/navcat.ts';
import { RecastMesh } from '../peers/recast.ts';
import { bakeOneBody } from '../polku.ts';
import { figure, onAverage, times } from '../report.ts';
import type { Row } from './row.ts';

export const bake: Row = {
  title: 'Bake, one body size',
  async measure({ maps, clock, rounds, allPeers }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const { name, file, grid } of maps) {
      // A project for each round, so that a bake finds nothing that the last one worked out.
      const projects = await Promise.all(Array.from({ length: rounds }, () => openProject(file)));
      let round = 0;
      const [polku, recast] = await quickest(clock, rounds, [
        () => bakeOneBody(projects[round++]),
        () => new RecastMesh({ grid }).destroy(),
      ]);
      const [navcat] = await quickest(clock, Math.min(2, rounds), allPeers ? [() => new NavcatMesh({ grid })] : []);
      ratios.push(recast / polku);
      lines.push([
        name,
        `${grid.width} x ${grid.height}`,
        ...[polku, recast, navcat].map(figure),
        times(recast / polku),
      ]);
    }
    const columns = ['map', 'tiles', 'Polku, ms', 'Recast, ms', 'navcat, ms', "Recast's time over Polku's"];
    return { columns, lines, verdicts: [onAverage(ratios, 5, 'Recast')] };
  },
};
