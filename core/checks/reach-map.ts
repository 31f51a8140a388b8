import type { Point } from '../geometry/point.ts';
import { isOpenMeshPoint } from '../navigation/ground/mesh-point.ts';
import { meshPointAt } from '../navigation/ground/snap.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import type { AgentType } from '../scene/project.ts';
import { type Island, measureIslands } from './islands.ts';
import { edgeEntrances, type JoinedEdge, joinedEdgesOf } from './joined-edges.ts';
import { mainIsland } from './main-ground.ts';
import { type PointOfInterest, pointsOfInterest, withGameObjects } from './points-of-interest.ts';

/** Where one agent type can ever get in a scene: with every door open and every link on. */
export class ReachMap {
  /** Largest first. */
  readonly islands: Island[];
  /** Undefined when the body has no room in the level. */
  readonly main: Island | undefined;
  /** The islands that bodies walk into and out of across a joined edge. */
  readonly joinedIslands: number[];
  private readonly space: WalkableSpace;

  constructor(
    scene: LiveScene,
    readonly agent: AgentType,
    /** The scene's, the same for every reach map. */
    readonly points: readonly PointOfInterest[],
    joinedEdges: readonly JoinedEdge[],
    /** Of the smallest body on the same surfaces, unless that is this one. It settles where the level is. */
    readonly slimmest?: ReachMap,
  ) {
    this.space = scene.navigator(agent.name).unlockedWalkableSpace();
    this.islands = measureIslands(this.space);
    this.joinedIslands = edgeEntrances(joinedEdges, this.space, agent.name)
      .flatMap((at) => this.space.snap(at))
      .map((meshPoint) => this.space.islands.ofMeshPoint(meshPoint));
    if (slimmest) {
      this.main = this.islands.find(({ inside }) => slimmest.leads(slimmest.mainGround, slimmest.islandsAt(inside)));
    } else {
      const evidence = points.length > 1 || this.islands.length < 2 ? points : withGameObjects(scene.navScene, points);
      const byIsland = this.byIsland(evidence);
      this.main = mainIsland(scene.navScene.scene, this.islands, ({ id }) => byIsland.get(id) ?? []);
    }
  }

  get mainGround(): number[] {
    return this.main ? [this.main.id] : [];
  }

  /** The main ground, and the islands by which bodies come in. */
  get origins(): Set<number> {
    const entrances = this.points.filter(({ isEntrance }) => isEntrance);
    return new Set([...this.mainGround, ...this.joinedIslands, ...entrances.flatMap(({ at }) => this.islandsAt(at))]);
  }

  /** The islands that a route's end would lie on. None when it is off the mesh. */
  islandsAt({ x, y }: Point): number[] {
    return this.space
      .snap({ x, y })
      .filter(isOpenMeshPoint)
      .map((meshPoint) => this.space.islands.ofMeshPoint(meshPoint));
  }

  leads(from: Iterable<number>, to: Iterable<number>): boolean {
    return [...from].some((start) => [...to].some((goal) => this.space.islands.leadsTo(start, goal)));
  }

  byIsland(points: readonly PointOfInterest[]): Map<number, PointOfInterest[]> {
    const byIsland = new Map<number, PointOfInterest[]>();
    for (const point of points) {
      // The game's own objects can be countless, and one in a wall is likely to be a picture, so those are not snapped.
      const isPlain = point.object.role.kind === 'none' && !point.isEntrance;
      for (const id of isPlain ? this.islandsUnder(point.at) : this.islandsAt(point.at)) {
        const own = byIsland.get(id) ?? [];
        byIsland.set(id, own);
        own.push(point);
      }
    }
    return byIsland;
  }

  private islandsUnder(point: Point): number[] {
    const { fields, islands } = this.space;
    return fields
      .flatMap((field) => meshPointAt(field, point) ?? [])
      .map((meshPoint) => islands.ofMeshPoint(meshPoint));
  }
}

/** One for each agent type, in the project's order. */
export function reachMapsOf(scene: LiveScene): ReachMap[] {
  const { agentTypes } = scene.navScene.project;
  const points = pointsOfInterest(scene.navScene);
  const joinedEdges = joinedEdgesOf(scene.navScene);
  const surfacesOf = ({ surfaces }: AgentType) => surfaces.toSorted().join();
  const reachMaps: ReachMap[] = [];
  for (const agent of agentTypes.toSorted((a, b) => a.radius - b.radius)) {
    const slimmest = reachMaps.find((other) => surfacesOf(other.agent) === surfacesOf(agent));
    reachMaps.push(new ReachMap(scene, agent, points, joinedEdges, slimmest));
  }
  return reachMaps.sort((a, b) => agentTypes.indexOf(a.agent) - agentTypes.indexOf(b.agent));
}
