import { pointsOfInterest } from '../../../../core/checks/points-of-interest.ts';
import { findNamed } from '../../../../core/errors.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { RasterView } from '../../../../core/insights/raster.ts';
import { arrivalAt, findReach, type Reach } from '../../../../core/insights/reach/reach.ts';
import { rasteriseReach } from '../../../../core/insights/reach/reach-raster.ts';
import type { WalkableSpace } from '../../../../core/navigation/walkable-space/walkable-space.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import type { Sliced } from '../../../../core/sliced.ts';
import { defineSlicedJob } from '../../../kernel/workers/sliced-job.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import type { Picture } from '../picture.ts';
import { defaultStart } from './default-start.ts';
import { type ContourLabel, labelContours, paintReach } from './reach-picture.ts';

/** More colours than this cannot be told apart. */
const MOST_BANDS = 10;
const INTERVALS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const LISTED_ROLES: Role['kind'][] = ['spawn', 'item', 'teleport'];

interface ReachQuestion {
  agent: string;
  start: Point | null;
  opensDoors: boolean;
  interval: number | null;
  view: RasterView;
}

export interface TimedPlace extends Point {
  id: number;
  name: string;
  kind: Role['kind'];
  /** Infinity if it is out of reach. */
  seconds: number;
}

export interface ReachAnswer {
  start: Point;
  /** Null if the start has no ground near it, or the body no speed. */
  found: {
    picture: Picture;
    /** By pixel of the picture. Divided by `speed`, they are times. */
    lengths: Float32Array;
    speed: number;
    labels: ContourLabel[];
    /** In seconds. */
    interval: number;
    longest: number;
    bands: number;
    /** Nearest first. */
    places: TimedPlace[];
  } | null;
}

interface Search {
  start: Point;
  routes: Reach | null;
  places: TimedPlace[];
}

function* search(space: WalkableSpace, given: Point | null, speed: number): Sliced<Search> {
  const start = given ?? defaultStart(space);
  const routes = speed > 0 ? yield* findReach(space, start) : null;
  if (!routes) return { start, routes, places: [] };
  const places = pointsOfInterest(space.navScene)
    .filter(({ object }) => LISTED_ROLES.includes(object.role.kind))
    .map(({ object: { id, name, role }, at }) => {
      const lengths = space.snap(at).map((point) => arrivalAt(routes, point)?.length ?? Infinity);
      return { id, name, kind: role.kind, ...at, seconds: Math.min(...lengths) / speed };
    });
  return { start, routes, places: places.sort((a, b) => a.seconds - b.seconds || 0) };
}

function* draw({ start, routes, places }: Search, question: ReachQuestion, speed: number): Sliced<ReachAnswer> {
  if (!routes) return { start, found: null };
  const { view } = question;
  const longest = routes.longest / speed;
  const interval =
    question.interval ?? INTERVALS.find((each) => longest <= each * MOST_BANDS) ?? Math.ceil(longest / MOST_BANDS);
  const bands = Math.max(1, Math.min(MOST_BANDS, Math.ceil(longest / interval)));
  const lengths = yield* rasteriseReach(routes, view);
  const picture = paintReach(view, lengths, interval * speed, bands);
  const labels = labelContours(view, lengths, interval * speed, bands);
  return { start, found: { picture, lengths, speed, labels, interval, longest, bands, places } };
}

/** An edit between two slices starts the work again, so only work that fits in one keeps up with a moving brush. */
const SLICE_MILLISECONDS = 500;
const searchJob = defineSlicedJob<Search>(SLICE_MILLISECONDS);
const drawJob = defineSlicedJob<ReachAnswer>(SLICE_MILLISECONDS);

/** A move of the camera only draws again. */
export function reach(workerScene: WorkerScene, question: ReachQuestion): ReachAnswer {
  const { start, opensDoors } = question;
  const agent = findNamed(workerScene.project.agentTypes, question.agent, 'agent type');
  workerScene.bakeFor([agent]);
  const navigator = workerScene.live.navigator(agent.name);
  const searched = searchJob(workerScene, [agent, start?.x, start?.y, opensDoors], () =>
    search(
      opensDoors ? navigator.unlockedWalkableSpace() : navigator.space(),
      start && { x: start.x, y: start.y },
      agent.speed,
    ),
  );
  return drawJob(workerScene, [JSON.stringify(question)], () => draw(searched, question, agent.speed));
}
