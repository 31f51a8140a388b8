import type { Scene } from 'polku/runtime';
import { distance, type Point } from '../../core/geometry/point.ts';
import { seededRandom } from '../../core/random.ts';
import type { BenchMap } from '../maps/bench-map.ts';
import { centreOf, pick, TILE } from '../maps/grid.ts';
import { pricedGround } from '../maps/ground.ts';
import { Laps, mean } from '../measure/timing.ts';
import { detourChase, SPEED } from '../peers/crowds.ts';
import { RecastMesh } from '../peers/recast.ts';
import { loadGround } from '../polku.ts';
import { figure, onAverage, times } from '../report.ts';
import type { Row } from './row.ts';

const FRAME = 1 / 60;
const STEPS = { warming: 60, timed: 480 };
/** The target runs further than it can in the time. Pursuers start within DetourCrowd's corridors of 256 polygons. */
const RUN = 40 * TILE;
const PURSUIT = { shortest: 24 * TILE, longest: 128 * TILE };
const TRIES = 200;

/** The target's run, and a cell of its own for each pursuer. A small map has no cells that far, and gets nearer ones. */
function chooseChase({ grid, floor }: BenchMap, scene: Scene, count: number) {
  const [random, navigator] = [seededRandom(9), scene.navigator()];
  const anywhere = () => centreOf(grid, pick(floor, random));
  const from = anywhere();
  const misfit = (at: Point, { shortest, longest }: typeof PURSUIT) => {
    const length = distance(from, at) > longest ? Infinity : navigator.findPath(from, at).length;
    return Math.max(0, shortest - length, length - longest);
  };
  const cells = new Set<number>();
  for (let attempt = 0; cells.size < count && attempt < 10 * TRIES * count; attempt++) {
    const cell = pick(floor, random);
    if (attempt > 9 * TRIES * count || !misfit(centreOf(grid, cell), PURSUIT)) cells.add(cell);
  }
  const starts = [...cells].map((cell) => centreOf(grid, cell));
  return { from, to: starts.find((at) => distance(from, at) > RUN) ?? anywhere(), starts };
}

export const chase: Row = {
  title: 'A step of a crowd that chases one target',
  async measure({ maps, clock, npcs, folder }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const map of maps) {
      for (const [name, ground] of Object.entries({ bare: { grid: map.grid }, priced: pricedGround(map) })) {
        const [scene, mesh] = [await loadGround(ground, folder), new RecastMesh(ground)];
        const { from, to, starts } = chooseChase(map, scene, npcs);
        const simulation = scene.createSimulation({ seed: 1 });
        const target = simulation.spawn({ at: from, speed: SPEED });
        target.moveTo(to);
        const pursuers = starts.map((at) => simulation.spawn({ at, speed: SPEED }));
        for (const pursuer of pursuers) pursuer.moveTo(target);

        // DetourCrowd chases the very positions that the target had in Polku's run.
        const track: Point[] = [];
        const polku = {
          step() {
            simulation.step(FRAME);
            track.push(target.position);
          },
          positions: () => pursuers.map(({ position }) => position),
        };
        const peer = detourChase(mesh, starts);
        const detour = { step: (step: number) => peer.step(FRAME, track[step]), positions: peer.positions };
        const results = Object.entries({ Polku: polku, DetourCrowd: detour }).map(([crowd, { step, positions }]) => {
          const [laps, steps] = [new Laps(clock), [...new Array(STEPS.warming + STEPS.timed).keys()]];
          for (const each of steps.slice(0, STEPS.warming)) step(each);
          laps.run(steps.slice(STEPS.warming), step);
          const left = (at: Point) => scene.navigator().findPath(at, target.position).cost;
          return { crowd, laps, gained: mean(positions().map((at, i) => left(starts[i]) - left(at))) };
        });
        mesh.destroy();
        const [own, theirs] = results.map(({ laps }) => laps.mean);
        ratios.push(theirs / own);
        for (const { crowd, laps, gained } of results) {
          const figures = [figure(laps.mean), figure(laps.percentile99), times(laps.mean / own), figure(gained)];
          lines.push([`${map.name}, ${name}`, crowd, ...figures]);
        }
      }
    }
    const columns = ['map', `${figure(npcs)} NPCs`, 'mean, ms', '99th percentile, ms', "time over Polku's"];
    return { columns: [...columns, 'cost gained'], lines, verdicts: [onAverage(ratios, 2, 'DetourCrowd')] };
  },
};
