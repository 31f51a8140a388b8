import { loadPack, type Scene } from 'polku/runtime';
import { InputError } from '../../core/errors.ts';
import { distance, type Point } from '../../core/geometry/point.ts';
import { seededRandom } from '../../core/random.ts';
import type { BenchMap, Query } from '../maps/bench-map.ts';
import { centreOf, pick, RADIUS, TILE } from '../maps/grid.ts';
import { Laps, mean } from '../measure/timing.ts';
import { type Crowd, detourCrowd, navcatCrowd, SPEED } from '../peers/crowds.ts';
import { NavcatMesh } from '../peers/navcat.ts';
import { RecastMesh } from '../peers/recast.ts';
import { packOf } from '../polku.ts';
import { figure, onAverage, times } from '../report.ts';
import type { Row } from './row.ts';

const FRAME = 1 / 60;
const STEPS = { warming: 30, timed: 240 };
/** Long enough that nobody arrives, and short enough for DetourCrowd's corridors of 256 polygons. */
const WALK = { shortest: 24 * TILE, longest: 96 * TILE };
/** A step so short that the bodies stand still while their routes are found. */
const INSTANT = 1e-5;
const MOST_PLANNING_STEPS = 50_000;

/** Each starts on a cell of its own. */
function chooseWalks({ file, grid, floor }: BenchMap, scene: Scene, count: number): Query[] {
  const [random, navigator] = [seededRandom(7), scene.navigator()];
  const walks = new Map<number, Query>();
  for (let attempt = 0; walks.size < count; attempt++) {
    if (attempt > 2000 * count) throw new InputError(`${file}: The map is too small for ${count} NPCs.`);
    const start = pick(floor, random);
    const [from, to] = [centreOf(grid, start), centreOf(grid, pick(floor, random))];
    if (walks.has(start) || distance(from, to) > WALK.longest) continue;
    const { length } = navigator.findPath(from, to);
    if (length >= WALK.shortest && length <= WALK.longest) walks.set(start, { from, to });
  }
  return [...walks.values()];
}

/** With no observers, every NPC is simulated in full. */
function polkuCrowd(scene: Scene, walks: readonly Query[]): Crowd {
  const simulation = scene.createSimulation({ seed: 1 });
  for (const { from, to } of walks) simulation.spawn({ at: from, speed: SPEED }).moveTo(to);
  return {
    step: (seconds) => simulation.step(seconds),
    isPlanning: () => simulation.npcs.some(({ progress }) => progress === 'planning'),
    positions: () => simulation.npcs.map(({ position }) => position),
  };
}

/** Pairs that lie more than a quarter of a body into each other. */
function overlapsAmong(points: readonly Point[]): number {
  return points.flatMap((point, i) => points.slice(0, i).filter((other) => distance(point, other) < 1.5 * RADIUS))
    .length;
}

function walk(name: string, crowd: Crowd, laps: Laps) {
  for (let step = 0; crowd.isPlanning(); step++) {
    if (step > MOST_PLANNING_STEPS) throw new Error(`${name} never found all its routes.`);
    crowd.step(INSTANT);
  }
  for (let step = 0; step < STEPS.warming; step++) crowd.step(FRAME);
  const before = crowd.positions();
  laps.run(new Array<number>(STEPS.timed).fill(FRAME), crowd.step);
  const after = crowd.positions();
  return {
    name,
    laps,
    moved: mean(after.map((point, i) => distance(point, before[i]))),
    overlaps: overlapsAmong(after),
  };
}

export const crowd: Row = {
  title: 'A step of a crowd',
  async measure({ maps, clock, npcs, allPeers }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const map of maps) {
      const [scene, mesh] = [loadPack(await packOf(map.file)).scene(), new RecastMesh(map)];
      const walks = chooseWalks(map, scene, npcs);
      const results = [
        walk('Polku', polkuCrowd(scene, walks), new Laps(clock)),
        walk('DetourCrowd', detourCrowd(mesh, walks), new Laps(clock)),
        ...(allPeers ? [walk('navcat', navcatCrowd(new NavcatMesh(map), walks), new Laps(clock))] : []),
      ];
      mesh.destroy();
      const [polku, detour] = results.map(({ laps }) => laps.mean);
      ratios.push(detour / polku);
      for (const { name, laps, moved, overlaps } of results) {
        lines.push([
          map.name,
          name,
          figure(laps.mean),
          figure(laps.percentile99),
          times(laps.mean / polku),
          figure(moved),
          `${overlaps}`,
        ]);
      }
    }
    const columns = [
      'map',
      `${figure(npcs)} NPCs`,
      'mean, ms',
      '99th percentile, ms',
      "time over Polku's",
      'units moved',
      'overlaps',
    ];
    return { columns, lines, verdicts: [onAverage(ratios, 2, 'DetourCrowd')] };
  },
};
