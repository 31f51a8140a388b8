import { openProject } from 'polku';
import { loadPack } from 'polku/runtime';
import { quickest, timed } from '../measure/timing.ts';
import { RecastMesh } from '../peers/recast.ts';
import { bakeOneBody, exportOneBody, packOf } from '../polku.ts';
import { figure, MEBIBYTE, onEveryMap, times } from '../report.ts';
import type { Row } from './row.ts';

/** The size's target is for a map of this many tiles. A larger one is allowed as much for each. */
const TARGET_TILES = 512 * 512;

export const packExport: Row = {
  title: 'Export, indexes included',
  async measure({ maps, clock, rounds }) {
    const [lines, ratios, sizes]: [string[][], number[], number[]] = [[], [], []];
    for (const { name, file, grid } of maps) {
      const project = await openProject(file);
      const { time, result: bytes } = await timed(clock, () => exportOneBody(project));
      const [recast] = await quickest(clock, Math.min(3, rounds), [() => new RecastMesh({ grid }).destroy()]);
      ratios.push(time / recast);
      sizes.push(bytes.length / MEBIBYTE / Math.max(1, grid.blocked.length / TARGET_TILES));
      lines.push([name, figure(time), figure(recast), times(time / recast), figure(bytes.length / MEBIBYTE)]);
    }
    const [slowest, largest] = [Math.max(...ratios), Math.max(...sizes)];
    return {
      columns: ['map', 'bake and export, ms', "Recast's bake, ms", "time over Recast's", 'pack, MiB'],
      lines,
      verdicts: [
        { target: "under 40x Recast's bake on every map", measured: times(slowest), met: slowest < 40 },
        { target: 'under 16 MiB for 512 x 512 tiles', measured: `${figure(largest)} MiB`, met: largest < 16 },
      ],
    };
  },
};

export const packLoad: Row = {
  title: 'Loading a pack and a first route',
  async measure({ maps, clock, rounds }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const { name, file, queries } of maps) {
      const [project, bytes] = [await openProject(file), await packOf(file)];
      const { from, to } = queries[queries.length - 1];
      const [load, route, bake] = await quickest(clock, rounds, [
        () => loadPack(bytes),
        () => loadPack(bytes).scene().navigator().findPath(from, to),
        () => bakeOneBody(project),
      ]);
      ratios.push(bake / route);
      lines.push([name, ...[load, route, bake].map(figure), times(bake / route)]);
    }
    const columns = ['map', 'loadPack, ms', 'with a first route, ms', 'bake, ms', "the bake's time over that"];
    return { columns, lines, verdicts: [onEveryMap(ratios, 1, "Polku's own bake")] };
  },
};
