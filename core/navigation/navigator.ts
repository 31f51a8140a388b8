import { checkPoint, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { findPath, isReachable, startSearch } from './find-path.ts';
import { findNearestArea, findNearestItem } from './queries/find-nearest.ts';
import { areaAt, nearestEdge, nearestPoint, raycast } from './queries/geometry.ts';
import { randomPoint } from './queries/random-point.ts';
import { isValid } from './queries/validity.ts';
import { newRules, rulesFor } from './rules.ts';
import { type Territory, territoryFor } from './territory/territory.ts';
import type { AccessOptions, CostOptions, Navigator, Path, PathOptions, Point } from './types.ts';
import { explain } from './why/explain.ts';
import type { World } from './world/world.ts';

/** Checks what a caller gives, finds the territory that its options mean, and hands the question on. */
export class AgentNavigator implements Navigator {
  /** For queries with no options, which are most. */
  private usual: { territory: Territory; revision: number } | null = null;

  constructor(
    private world: World,
    private readonly agentName: string,
  ) {
    findNamed(world.project.agentTypes, agentName, 'agent type');
  }

  /** For a reload, which the navigators that a game holds outlive. */
  moveToWorld(world: World): void {
    this.world = world;
    this.usual = null;
  }

  /** Up to date. It holds until the scene next changes. */
  territory(options?: CostOptions): Territory {
    const { world, usual } = this;
    const isUsual = !(options?.costs || options?.exclude || options?.keys);
    if (isUsual && usual?.revision === world.revision) return usual.territory;
    const agent = findNamed(world.project.agentTypes, this.agentName, 'agent type');
    const territory = territoryFor(world, rulesFor(world.project, agent, options ?? {}));
    if (isUsual) this.usual = { territory, revision: world.revision };
    return territory;
  }

  /** As it would be with every door open and every link on. */
  unlockedTerritory(): Territory {
    return territoryFor(this.world, newRules({ ...this.territory().rules, unlocked: true }));
  }

  findPath(from: Point, to: Point, options?: PathOptions) {
    checkEnds(from, to);
    return findPath(this.territory(options), from, to, options?.partial);
  }

  startSearch(from: Point, to: Point, options?: PathOptions) {
    checkEnds(from, to);
    return startSearch(() => this.territory(options), from, to, options?.partial);
  }

  reachable(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return isReachable(this.territory(options), from, to);
  }

  explain(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return explain(this.territory(options), from, to);
  }

  isValid(path: Pick<Path, 'points'>, options?: AccessOptions) {
    const points = path?.points;
    if (!Array.isArray(points)) throw new InputError('isValid takes a path, which has a list of points.');
    for (const point of points) checkPoint(point, "path's point");
    return isValid(this.territory(options), points);
  }

  nearestPoint(point: Point, options?: AccessOptions & { areas?: readonly string[] }) {
    checkPoint(point, 'point');
    return nearestPoint(this.territory(options), point, options?.areas && this.areaIds(options.areas));
  }

  nearestEdge(point: Point, options?: AccessOptions) {
    checkPoint(point, 'point');
    return nearestEdge(this.territory(options), point);
  }

  raycast(from: Point, to: Point, options?: AccessOptions) {
    checkEnds(from, to);
    return raycast(this.territory(options), from, to);
  }

  findNearest(from: Point, options: CostOptions & { tags: readonly string[] }) {
    checkPoint(from, 'start');
    return findNearestItem(this.territory(options), from, namesIn(options?.tags, 'tags'));
  }

  findNearestArea(from: Point, options: CostOptions & { areas: readonly string[] }) {
    checkPoint(from, 'start');
    return findNearestArea(this.territory(options), from, this.areaIds(options?.areas));
  }

  randomPoint(from: Point, options: AccessOptions & { radius: number; seed: number }) {
    checkPoint(from, 'start');
    const { radius, seed } = options ?? {};
    if (!(radius >= 0)) throw new InputError(`"radius" must be a number of zero or more, not ${radius}.`);
    if (!Number.isFinite(seed)) throw new InputError(`"seed" must be a finite number, not ${seed}.`);
    return randomPoint(this.territory(options), from, radius, seed);
  }

  areaAt(point: Point) {
    checkPoint(point, 'point');
    return areaAt(this.territory(), point);
  }

  private areaIds(names: readonly string[]): Set<number> {
    return new Set(
      namesIn(names, 'areas').map((name) => findNamed(this.world.project.areaTypes, name, 'area type').id),
    );
  }
}

function checkEnds(from: Point, to: Point): void {
  checkPoint(from, 'start');
  checkPoint(to, 'goal');
}
