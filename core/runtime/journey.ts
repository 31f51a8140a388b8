import { checkPoint } from '../arguments.ts';
import { distance } from '../geometry/point.ts';
import { snapReach } from '../navigation/ground/snap.ts';
import type { CostOptions, Path, Point } from '../navigation/types.ts';
import type { Exit } from '../simulation/scenes/exits.ts';
import { findWay, type Leg, type Measure, straightenCrossing } from '../simulation/scenes/find-way.ts';
import type { PlayedScene, SceneDirectory } from '../simulation/scenes/sim-scene.ts';
import type { Journey, ScenePoint } from './types.ts';

/** Each crossing that moves may let its neighbours move. The rounds end once they save less than this cost. */
const STRAIGHTENING = { mostRounds: 24, leastSaving: 0.01 };

/** The step across a joined edge is walked. A teleport has no length. */
function lengthOf(exit: Exit | undefined): number {
  return exit?.crossing ? Math.abs(exit.crossing.far - exit.crossing.near) : 0;
}

function routeMeasure(agent: string, options: CostOptions): Measure<Path> {
  const spaceOf = (scene: PlayedScene) => scene.navigator(agent).space(options);
  const rateAt = (scene: PlayedScene, point: Point) => {
    const [meshPoint] = spaceOf(scene).snap(point);
    return meshPoint?.field.rate[meshPoint.polygons[0]] ?? Infinity;
  };
  return {
    walk(scene, from, to) {
      const path = scene.navigator(agent).findPath(from, to, options);
      return path.status === 'complete' ? path : null;
    },
    atLeast(scene, from, to) {
      const { links, fields, minRate } = spaceOf(scene);
      // A link may cost less than the ground that it skips, and both ends may move to get onto the mesh.
      const far = links.length || !fields.length ? 0 : distance(from, to) - 2 * snapReach(fields[0]);
      return far > 0 ? far * minRate : 0;
    },
    exit: (scene, exit) =>
      exit.crossing ? (lengthOf(exit) * (rateAt(scene, exit.at) + rateAt(exit.next, exit.landing))) / 2 : 0,
  };
}

function straighten(legs: Leg<Path>[], measure: Measure<Path>): void {
  for (let round = 0; round < STRAIGHTENING.mostRounds; round++) {
    let saved = 0;
    for (const index of legs.keys()) saved += straightenCrossing(legs, index, measure);
    if (saved < STRAIGHTENING.leastSaving) return;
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

  const measure = routeMeasure(agent, options);
  const legs = findWay({ scenes, agent, options }, start, goal, measure);
  if (!legs) return noJourney('unreachable');
  straighten(legs, measure);
  return {
    status: 'complete',
    legs: legs.map(({ from: { scene }, walk, exit }) => ({
      scene: scene.name,
      path: walk,
      ...(exit?.teleport && { teleport: exit.teleport.placed.object.name }),
      ...(exit?.crossing && { edge: exit.crossing.side }),
    })),
    length: legs.reduce((sum, { walk, exit }) => sum + walk.length + lengthOf(exit), 0),
    cost: legs.reduce((sum, leg) => sum + leg.walk.cost + (leg.exit ? measure.exit(leg.from.scene, leg.exit) : 0), 0),
  };
}

function noJourney(status: Journey['status']): Journey {
  return { status, legs: [], length: 0, cost: 0 };
}
