import { InputError } from '../../core/errors.ts';
import type { Point } from '../../core/geometry/point.ts';
import { seededRandom } from '../../core/random.ts';
import type { Query } from '../maps/bench-map.ts';
import { type Ground, standingGrid } from '../maps/ground.ts';
import { Laps } from '../measure/timing.ts';
import { detourPathfinder } from '../peers/detour.ts';
import { NavcatMesh, navcatPathfinder } from '../peers/navcat.ts';
import type { FindPath } from '../peers/pathfinder.ts';
import { gridPathfinder } from '../peers/pathfinding-js.ts';
import { RecastMesh } from '../peers/recast.ts';
import { loadGround, polkuPathfinder } from '../polku.ts';
import type { Settings } from './row.ts';

export interface Finish {
  name: string;
  laps: Laps;
  /** For the same queries whoever found them. */
  routes: (Point[] | null)[];
}

/** Ends move by up to this many units each round, so that no answer can be remembered. */
const SHAKE = 2;
/** For navcat and PathFinding.js, which would take most of the run's time. */
const ROUNDS_OF_THE_SLOW = 2;

/** Runs the queries on every pathfinder in turn. Polku is first in the result, and Detour second. */
export async function race(ground: Ground, queries: readonly Query[], settings: Settings): Promise<Finish[]> {
  const { clock, rounds, allPeers, folder } = settings;
  if (!queries.length)
    throw new InputError('None of the queries lies on the main floor of the map. Ask for more with --queries.');
  const entrants: (Finish & { findPath: FindPath; rounds: number })[] = [];
  const enter = (name: string, findPath: FindPath, most = rounds) =>
    entrants.push({ name, findPath, rounds: most, laps: new Laps(clock), routes: [] });
  const mesh = new RecastMesh(ground);
  enter('Polku', polkuPathfinder(await loadGround(ground, folder)));
  enter('Detour', detourPathfinder(mesh));
  // Detour's estimate takes no cost to be under 1. With a lower one it is quicker, and misses the cheap ground.
  if (ground.areas) enter('Detour, costs doubled', detourPathfinder(mesh, 2));
  if (allPeers) enter('navcat', navcatPathfinder(new NavcatMesh(ground)), ROUNDS_OF_THE_SLOW);
  if (allPeers && !ground.areas) enter('PathFinding.js', gridPathfinder(standingGrid(ground)), ROUNDS_OF_THE_SLOW);

  const random = seededRandom(5);
  const shaken = ({ x, y }: Point) => ({ x: x + SHAKE * (2 * random() - 1), y: y + SHAKE * (2 * random() - 1) });
  for (let roundsLeft = rounds; roundsLeft > 0; roundsLeft--) {
    const batch = queries.map(({ from, to }) => ({ from: shaken(from), to: shaken(to) }));
    for (const entrant of entrants.filter((each) => each.rounds >= roundsLeft)) {
      entrant.routes = entrant.laps.run(batch, ({ from, to }) => entrant.findPath(from, to));
    }
  }
  mesh.destroy();
  return entrants;
}
