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
const MOST_ROUNDS = 3;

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

type Chase = ReturnType<typeof chooseChase>;

function timeSteps(laps: Laps, step: (index: number) => void): void {
  const steps = [...new Array(STEPS.warming + STEPS.timed).keys()];
  for (const index of steps.slice(0, STEPS.warming)) step(index);
  laps.run(steps.slice(STEPS.warming), step);
}

/** DetourCrowd chases the very positions that the target has in Polku's run. Returns where everybody ends. */
function runChase(scene: Scene, mesh: RecastMesh, { from, to, starts }: Chase, [own, theirs]: Laps[]) {
  const simulation = scene.createSimulation({ seed: 1 });
  const target = simulation.spawn({ at: from, speed: SPEED });
  target.moveTo(to);
  const pursuers = starts.map((at) => simulation.spawn({ at, speed: SPEED }));
  for (const pursuer of pursuers) pursuer.moveTo(target);
  const track: Point[] = [];
  timeSteps(own, () => {
    simulation.step(FRAME);
    track.push(target.position);
  });
  const peer = detourChase(mesh, starts);
  timeSteps(theirs, (index) => peer.step(FRAME, track[index]));
  return { target: target.position, crowds: [pursuers.map(({ position }) => position), peer.positions()] };
}

export const chase: Row = {
  title: 'A step of a crowd that chases one target',
  async measure({ maps, clock, npcs, rounds, folder }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const map of maps) {
      for (const [name, ground] of Object.entries({ bare: { grid: map.grid }, priced: pricedGround(map) })) {
        const [scene, mesh] = [await loadGround(ground, folder), new RecastMesh(ground)];
        const [chosen, laps] = [chooseChase(map, scene, npcs), [new Laps(clock), new Laps(clock)]];
        const [end] = Array.from({ length: Math.min(rounds, MOST_ROUNDS) }, () => runChase(scene, mesh, chosen, laps));
        mesh.destroy();
        ratios.push(laps[1].mean / laps[0].mean);
        const costLeft = (points: Point[]) => mean(points.map((at) => scene.navigator().findPath(at, end.target).cost));
        for (const [i, crowd] of ['Polku', 'DetourCrowd'].entries()) {
          const gained = costLeft(chosen.starts) - costLeft(end.crowds[i]);
          const timings = [figure(laps[i].mean), figure(laps[i].percentile99), times(laps[i].mean / laps[0].mean)];
          lines.push([`${map.name}, ${name}`, crowd, ...timings, figure(gained)]);
        }
      }
    }
    const columns = ['map', `${figure(npcs)} NPCs`, 'mean, ms', '99th percentile, ms', "time over Polku's"];
    return { columns: [...columns, 'cost gained'], lines, verdicts: [onAverage(ratios, 2, 'DetourCrowd')] };
  },
};
