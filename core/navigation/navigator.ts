import { checkPoint, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { explain } from './explain/explain.ts';
import { findPath, isReachable, startSearch } from './find-path.ts';
import type { NavScene } from './nav-scene/nav-scene.ts';
import { findNearestArea, findNearestItem } from './queries/find-nearest.ts';
import { areaAt, nearestEdge, nearestPoint, raycast } from './queries/geometry.ts';
import { randomPoint } from './queries/random-point.ts';
import { isValid } from './queries/validity.ts';
import { filterFor, newFilter } from './query-filter.ts';
import { finish, WorkMeter } from './search/work-meter.ts';
import type { AccessOptions, CostOptions, Navigator, Path, PathOptions, Point } from './types.ts';
import { type WalkableSpace, walkableSpaceFor } from './walkable-space/walkable-space.ts';
import { warm } from './warm.ts';

/** Validates the arguments of each query, finds the walkable space for its options, and runs the query there. */
export class AgentNavigator implements Navigator {
  /** The walkable space of the default query filter, cached because most queries have no options. */
  private defaultSpace: { space: WalkableSpace; revision: number } | null = null;

  constructor(
    private navScene: NavScene,
    private readonly agentName: string,
  ) {
    findNamed(navScene.project.agentTypes, agentName, 'agent type');
  }

  /** Called on a reload, so that the navigators that a game already holds keep working. */
  moveToNavScene(navScene: NavScene): void {
    this.navScene = navScene;
    this.defaultSpace = null;
  }

  /** The walkable space for these options. It is valid until the scene next changes. */
  space(options?: CostOptions): WalkableSpace {
    const { navScene, defaultSpace } = this;
    const isDefault = !(options?.costs || options?.exclude || options?.keys);
    if (isDefault && defaultSpace?.revision === navScene.revision) return defaultSpace.space;
    const agent = findNamed(navScene.project.agentTypes, this.agentName, 'agent type');
    const space = walkableSpaceFor(navScene, filterFor(navScene.project, agent, options ?? {}));
    if (isDefault) this.defaultSpace = { space, revision: navScene.revision };
    return space;
  }

  /** The walkable space as it would be with every door open and every link enabled. */
  unlockedWalkableSpace(): WalkableSpace {
    return walkableSpaceFor(this.navScene, newFilter({ ...this.space().filter, unlocked: true }));
  }

  warm(): void {
    warm(this.space());
  }

  findPath(from: Point, to: Point, options?: PathOptions) {
    checkEnds(from, to);
    return findPath(this.space(options), from, to, options?.partial);
  }

  /** Searches that share a meter count each cached sweep only once. */
  startSearch(from: Point, to: Point, options?: PathOptions, meter = new WorkMeter()) {
    checkEnds(from, to);
    return startSearch(() => this.space(options), meter, from, to, options?.partial);
  }

  reachable(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return isReachable(this.space(options), from, to);
  }

  explain(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return explain(this.space(options), from, to);
  }

  isValid(path: Pick<Path, 'points'>, options?: AccessOptions) {
    const points = path?.points;
    if (!Array.isArray(points)) throw new InputError('isValid takes a path, which has a list of points.');
    for (const point of points) checkPoint(point, "path's point");
    return isValid(this.space(options), points);
  }

  nearestPoint(point: Point, options?: AccessOptions & { areas?: readonly string[] }) {
    checkPoint(point, 'point');
    return nearestPoint(this.space(options), point, options?.areas && this.areaIds(options.areas));
  }

  nearestEdge(point: Point, options?: AccessOptions) {
    checkPoint(point, 'point');
    return nearestEdge(this.space(options), point);
  }

  raycast(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return raycast(this.space(options), from, to);
  }

  findNearest(from: Point, options: CostOptions & { tags: readonly string[] }) {
    checkPoint(from, 'start');
    return finish(findNearestItem(this.space(options), from, namesIn(options?.tags, 'tags')));
  }

  findNearestArea(from: Point, options: CostOptions & { areas: readonly string[] }) {
    checkPoint(from, 'start');
    return finish(findNearestArea(this.space(options), from, this.areaIds(options?.areas)));
  }

  randomPoint(from: Point, options: AccessOptions & { radius: number; seed: number }) {
    checkPoint(from, 'start');
    const { radius, seed } = options ?? {};
    if (!(radius >= 0)) throw new InputError(`"radius" must be a number of zero or more, not ${radius}.`);
    if (!Number.isFinite(seed)) throw new InputError(`"seed" must be a finite number, not ${seed}.`);
    return randomPoint(this.space(options), from, radius, seed);
  }

  areaAt(point: Point) {
    checkPoint(point, 'point');
    return areaAt(this.space(), point);
  }

  areaIds(names: readonly string[]): Set<number> {
    return new Set(
      namesIn(names, 'areas').map((name) => findNamed(this.navScene.project.areaTypes, name, 'area type').id),
    );
  }
}

function checkEnds(from: Point, to: Point): void {
  checkPoint(from, 'start');
  checkPoint(to, 'goal');
}
