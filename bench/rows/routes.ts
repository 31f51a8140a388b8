import type { BenchMap, Query } from '../maps/bench-map.ts';
import { cellUnder, centreOf, type Grid, mainFloor, RADIUS } from '../maps/grid.ts';
import { clutteredGround, type Ground, pricedGround, roomIn, standingGrid, withSealedCell } from '../maps/ground.ts';
import { clearanceOf, costOf } from '../measure/route-quality.ts';
import { sum } from '../measure/timing.ts';
import { figure, onAverage, onEveryMap, signedPercent, times } from '../report.ts';
import { type Finish, race } from './race.ts';
import type { Row } from './row.ts';

const TIME_COLUMNS = ['map', 'pathfinder', 'mean, µs', '99th percentile, µs', "time over Polku's"];
/** The guarantees allow these: in map units, and as a share of the cost on priced ground. */
const SLACK = { clearance: 0.05, length: 1, cost: 0.02 };
/** A failing search floods the map, so a few take long enough. */
const UNREACHABLE_QUERIES = 30;

function timeCells({ name: map }: BenchMap, { name, laps }: Finish, polku: Finish): string[] {
  return [map, name, figure(1000 * laps.mean), figure(1000 * laps.percentile99), times(laps.mean / polku.laps.mean)];
}

function onMainFloor(grid: Grid, queries: readonly Query[], ends: readonly (keyof Query)[]): Query[] {
  const floor = new Set(mainFloor(grid));
  return queries.filter((query) => ends.every((end) => floor.has(cellUnder(grid, query[end]))));
}

/** `faults` counts Polku's routes that are missing, too near a wall, or dearer than a peer's that keeps clear. */
function judge(ground: Ground, finishes: readonly Finish[]) {
  const grid = standingGrid(ground);
  const judged = finishes.map(({ routes }) =>
    routes.map((points) => points && { cost: costOf(ground, points), clearance: clearanceOf(grid, points) }),
  );
  const [ours, detours] = judged;
  const keepsClear = ({ clearance }: { clearance: number }) => clearance >= RADIUS - SLACK.clearance;
  const faults = ours.filter((route, i) => {
    const theirs = detours[i];
    const most =
      theirs && keepsClear(theirs) ? theirs.cost * (ground.areas ? 1 + SLACK.cost : 1) + SLACK.length : Infinity;
    return !route || !keepsClear(route) || route.cost > most;
  }).length;
  const cells = judged.map((routes) => {
    const found = routes.flatMap((route, i) => (route ? [{ ...route, ours: ours[i]?.cost ?? route.cost }] : []));
    const excess = sum(found.map(({ cost }) => cost)) / sum(found.map((route) => route.ours)) - 1;
    const clearance = Math.min(...found.map((route) => route.clearance));
    return [signedPercent(excess), clearance.toFixed(2), `${found.length}/${routes.length}`];
  });
  return { faults, cells };
}

function routeRow(
  title: string,
  groundOf: (map: BenchMap) => Ground,
  [mean, worst]: number[],
  pieceOf = (map: BenchMap) => map,
): Row {
  return {
    title,
    async measure(settings) {
      const [lines, ratios]: [string[][], number[]] = [[], []];
      let [faultCount, measure] = [0, 'length'];
      for (const map of settings.maps.map(pieceOf)) {
        const ground = groundOf(map);
        if (ground.areas) measure = 'cost';
        const queries = ground.doors ? onMainFloor(standingGrid(ground), map.queries, ['from', 'to']) : map.queries;
        const finishes = await race(ground, queries, settings);
        const [polku, detour] = finishes;
        const { faults, cells } = judge(ground, finishes);
        lines.push(...finishes.map((finish, i) => [...timeCells(map, finish, polku), ...cells[i]]));
        ratios.push(detour.laps.mean / polku.laps.mean);
        faultCount += faults;
      }
      const sound = {
        target: "no route missing, near a wall or worse than Detour's",
        measured: `${faultCount}`,
        met: !faultCount,
      };
      const columns = [...TIME_COLUMNS, `${measure} over Polku's`, 'least clearance', 'found'];
      return {
        columns,
        lines,
        verdicts: [onAverage(ratios, mean, 'Detour'), onEveryMap(ratios, worst, 'Detour'), sound],
      };
    },
  };
}

const dressedGround = (map: BenchMap) => ({ ...pricedGround(map), ...clutteredGround(map) });

export const routes = routeRow('Routes on a bare floor', ({ grid }) => ({ grid }), [3, 1]);
export const priced = routeRow('Routes with roads and rough ground', pricedGround, [1, 0.6]);
export const doors = routeRow('Routes with doors and crates', clutteredGround, [1, 0.7]);
export const dressed = routeRow('Routes with all of those', dressedGround, [0.5, 0.3]);
export const room = routeRow('Routes with all of those, in a room', dressedGround, [0.35, 0.25], roomIn);

export const unreachable: Row = {
  title: 'Unreachable goal',
  async measure(settings) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    let found = 0;
    for (const map of settings.maps) {
      const { grid, cell } = withSealedCell(map);
      const queries = onMainFloor(grid, map.queries, ['from']).map(({ from }) => ({ from, to: centreOf(grid, cell) }));
      const stride = Math.ceil(queries.length / UNREACHABLE_QUERIES);
      const finishes = await race(
        { grid },
        queries.filter((_, i) => i % stride === 0),
        settings,
      );
      const [polku, detour] = finishes;
      lines.push(...finishes.map((finish) => timeCells(map, finish, polku)));
      ratios.push(detour.laps.mean / polku.laps.mean);
      found += finishes.flatMap((finish) => finish.routes).filter(Boolean).length;
    }
    const sound = { target: 'no route found by any pathfinder', measured: `${found}`, met: !found };
    return { columns: TIME_COLUMNS, lines, verdicts: [onAverage(ratios, 100, 'Detour'), sound] };
  },
};
