import { checkPoint } from '../arguments.ts';
import { distance } from '../geometry/point.ts';
import { findPath } from '../navigation/find-path.ts';
import type { CostOptions, Path, Point } from '../navigation/types.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { Measure } from '../simulation/scenes/exit-table.ts';
import { lengthOf } from '../simulation/scenes/exits.ts';
import { type Leg, WaySearch } from '../simulation/scenes/find-way.ts';
import type { SceneDirectory } from '../simulation/scenes/sim-scene.ts';
import { straightenCrossing } from '../simulation/scenes/straighten-crossing.ts';
import type { Journey, ScenePoint } from './types.ts';

/** A crossing moves if that shortens the journey by this share. Its neighbours may then move, in the next round. */
const STRAIGHTENING = { mostRounds: 24, leastSaving: 1e-5 };
/** In map units. It keeps a lower bound below the cost of a straight walk, which is a sum of rounded parts. */
const ROUNDING = 1e-6;

function rateAt(space: WalkableSpace, point: Point): number {
  const [meshPoint] = space.snap(point);
  return meshPoint?.field.rate[meshPoint.polygons[0]] ?? Infinity;
}

/** How far a point moves to get onto the mesh. */
function driftOf(space: WalkableSpace, point: Point): number {
  return Math.max(0, ...space.snap(point).map((meshPoint) => distance(meshPoint, point)));
}

const BY_ROUTE: Measure<Path> = {
  tables: new WeakMap(),
  walk(space, from, to) {
    const path = findPath(space, from, to);
    return path.status === 'complete' ? path : null;
  },
  atLeast(space, from, points) {
    const drift = driftOf(space, from);
    return points.map((to) => {
      const far = distance(from, to) - drift - driftOf(space, to) - ROUNDING;
      return far > 0 ? far * space.minRateByAnyMeans : 0;
    });
  },
  exit: (passage, here, there) =>
    passage.crossing ? (lengthOf(passage) * (rateAt(here, passage.at) + rateAt(there(), passage.landing))) / 2 : 0,
};

function straighten(legs: Leg<Path>[]): void {
  const leastSaving = STRAIGHTENING.leastSaving * legs.reduce((sum, { walk }) => sum + walk.length, 0);
  let disturbed = new Set(legs.keys());
  for (let round = 0; round < STRAIGHTENING.mostRounds && disturbed.size; round++) {
    const waiting = disturbed;
    disturbed = new Set();
    for (const index of legs.keys()) {
      if (!waiting.has(index) || !straightenCrossing(legs, index, BY_ROUTE, leastSaving)) continue;
      waiting.add(index + 1);
      disturbed.add(index - 1).add(index);
    }
  }
}

export function findJourney(
  scenes: SceneDirectory,
  agent: string,
  from: ScenePoint,
  to: ScenePoint,
  given: CostOptions,
): Journey {
  checkPoint(from, 'start');
  checkPoint(to, 'goal');
  const options = { ...given, partial: false };
  const [start, goal] = [from, to].map((at) => ({ scene: scenes.scene(at.scene), at }));
  if ([start, goal].some(({ scene, at }) => scene.navigator(agent).findPath(at, at, options).status === 'off-mesh'))
    return noJourney('off-mesh');

  const search = new WaySearch({ scenes, agent, options }, start, goal, BY_ROUTE);
  search.advance();
  const legs = search.legs();
  if (!legs) return noJourney('unreachable');
  straighten(legs);
  return {
    status: 'complete',
    legs: legs.map(({ from: { scene }, walk, exit }) => ({
      scene: scene.name,
      path: { ...walk, points: walk.points.map((point) => ({ ...point })) },
      ...(exit?.teleport && { teleport: exit.teleport.placed.object.name }),
      ...(exit?.crossing && { edge: exit.crossing.side }),
    })),
    length: legs.reduce((sum, { walk, exit }) => sum + walk.length + (exit ? lengthOf(exit) : 0), 0),
    cost: legs.reduce((sum, { walk, exitCost }) => sum + walk.cost + exitCost, 0),
  };
}

function noJourney(status: Journey['status']): Journey {
  return { status, legs: [], length: 0, cost: 0 };
}
