import { checkPoint, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { findPath, isReachable, startSearch } from './find-path.ts';
import type { NavScene } from './nav-scene/nav-scene.ts';
import { findNearestArea, findNearestItem } from './queries/find-nearest.ts';
import { areaAt, nearestEdge, nearestPoint, raycast } from './queries/geometry.ts';
import { randomPoint } from './queries/random-point.ts';
import { isValid } from './queries/validity.ts';
import { newRules, rulesFor } from './rules.ts';
import type { AccessOptions, CostOptions, Navigator, Path, PathOptions, Point } from './types.ts';
import { type WalkableSpace, walkableSpaceFor } from './walkable-space/walkable-space.ts';
import { explain } from './why/explain.ts';

/** Checks what a caller gives, finds the walkable space that its options mean, and hands the question on. */
export class AgentNavigator implements Navigator {
  /** For queries with no options, which are most. */
  private usual: { space: WalkableSpace; revision: number } | null = null;

  constructor(
    private navScene: NavScene,
    private readonly agentName: string,
  ) {
    findNamed(navScene.project.agentTypes, agentName, 'agent type');
  }

  /** For a reload, which the navigators that a game holds outlive. */
  moveToNavScene(navScene: NavScene): void {
    this.navScene = navScene;
    this.usual = null;
  }

  /** Up to date. It holds until the scene next changes. */
  space(options?: CostOptions): WalkableSpace {
    const { navScene, usual } = this;
    const isUsual = !(options?.costs || options?.exclude || options?.keys);
    if (isUsual && usual?.revision === navScene.revision) return usual.space;
    const agent = findNamed(navScene.project.agentTypes, this.agentName, 'agent type');
    const space = walkableSpaceFor(navScene, rulesFor(navScene.project, agent, options ?? {}));
    if (isUsual) this.usual = { space, revision: navScene.revision };
    return space;
  }

  /** As it would be with every door open and every link on. */
  unlockedWalkableSpace(): WalkableSpace {
    return walkableSpaceFor(this.navScene, newRules({ ...this.space().rules, unlocked: true }));
  }

  findPath(from: Point, to: Point, options?: PathOptions) {
    checkEnds(from, to);
    return findPath(this.space(options), from, to, options?.partial);
  }

  startSearch(from: Point, to: Point, options?: PathOptions) {
    checkEnds(from, to);
    return startSearch(() => this.space(options), from, to, options?.partial);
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
    return findNearestItem(this.space(options), from, namesIn(options?.tags, 'tags'));
  }

  findNearestArea(from: Point, options: CostOptions & { areas: readonly string[] }) {
    checkPoint(from, 'start');
    return findNearestArea(this.space(options), from, this.areaIds(options?.areas));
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

  private areaIds(names: readonly string[]): Set<number> {
    return new Set(
      namesIn(names, 'areas').map((name) => findNamed(this.navScene.project.areaTypes, name, 'area type').id),
    );
  }
}

function checkEnds(from: Point, to: Point): void {
  checkPoint(from, 'start');
  checkPoint(to, 'goal');
}
