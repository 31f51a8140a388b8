// The search across scenes, for journeys and for NPCs. They differ only in how they measure a walk.
import FlatQueue from 'flatqueue';
import type { WorkMeter } from '../../navigation/search/work-meter.ts';
import type { Point } from '../../navigation/types.ts';
import { type WalkableSpace, walkableSpaceFor } from '../../navigation/walkable-space/walkable-space.ts';
import { withRoom } from '../../typed-arrays.ts';
import { type ExitTable, exitTableOf, type ListedExit, type Measure, type Walk } from './exit-table.ts';
import type { Exit, SceneTraveller } from './exits.ts';
import type { PlayedScene } from './sim-scene.ts';

export interface WayPoint {
  scene: PlayedScene;
  at: Point;
}

/** A walk within one scene. */
export interface Leg<W> {
  from: WayPoint;
  to: Point;
  space: WalkableSpace;
  walk: W;
  /** The last leg has none. */
  exit?: Exit;
  /** Of going from the exit to its landing. */
  exitCost: number;
}

/** A scene that the search has entered. Its exits are the nodes from `firstNode` on. */
interface Visit<W extends Walk> {
  scene: PlayedScene;
  table: ExitTable<W>;
  exits: readonly ListedExit[];
  firstNode: number;
}

/** A walk from the start or to the goal. No table has those, so each waits in the queue under its lower bound. */
interface EndWalk<W extends Walk> {
  visit: Visit<W>;
  from: number;
  to: number;
}

const START = 0;
const GOAL = 1;
/** In a meter's units: to enter a scene, to look at one exit, and to open a scene and prepare its mesh. */
const WORK = { visit: 1, exit: 1 / 4, opening: 300 };

/** Dijkstra's algorithm over the exits of scenes. Scenes are opened only as it comes near them. */
export class WaySearch<W extends Walk> {
  private readonly traveller: SceneTraveller;
  /** By the scene's place in the directory. */
  private readonly visits: (Visit<W> | undefined)[] = [];
  private readonly first: Visit<W>;
  /** By node. */
  private readonly owners: Visit<W>[] = [];
  private cost = new Float64Array(64);
  private parent = new Int32Array(64);
  /** Holds nodes, and the complement of an index for each of `endWalks`. */
  private readonly queue = new FlatQueue<number>();
  private readonly endWalks: EndWalk<W>[] = [];

  constructor(
    { scenes, agent, options }: SceneTraveller,
    private readonly start: WayPoint,
    private readonly goal: WayPoint,
    private readonly measure: Measure<W>,
    private readonly meter: WorkMeter | null = null,
  ) {
    // A project's directory makes these lists anew each time that they are read.
    const { sceneNames, sceneIds } = scenes;
    this.traveller = { scenes: { sceneNames, sceneIds, scene: (name) => scenes.scene(name) }, agent, options };
    this.owners.length = GOAL + 1;
    this.cost[GOAL] = Infinity;
    this.first = this.enter(start.scene, start.scene.navigator(agent).space(options));
    this.visits[sceneNames.indexOf(start.scene.name)] = this.first;
    this.offerGoal(this.first, START);
    for (const [exit, bound] of this.first.table.boundsFrom(start.at).entries())
      this.defer({ visit: this.first, from: START, to: this.first.firstNode + exit }, bound);
  }

  /** Whether a scene that it has entered, or one next door, has changed. It must not be advanced then. */
  get isStale(): boolean {
    const visits = this.visits.flatMap((visit) => visit ?? []);
    // After a reload the first test holds, and the second may name scenes that are gone.
    return (
      visits.some(({ scene, table }) => scene.navScene.revision !== table.revision) ||
      visits.some(({ exits, table }) => exits !== table.exits || !table.isCurrent(this.traveller))
    );
  }

  /** Goes on until the meter shows `workLimit`. Returns whether the search is over. */
  advance(workLimit = Infinity): boolean {
    const { queue, meter } = this;
    for (let key = queue.peekValue(); key !== undefined && key < this.cost[GOAL]; key = queue.peekValue()) {
      if (meter && meter.spent >= workLimit) return false;
      const node = queue.pop() ?? 0;
      if (node < 0) this.measureEndWalk(this.endWalks[~node]);
      else if (key === this.cost[node]) this.passThrough(node);
    }
    return true;
  }

  /** The first legs of the cheapest way, once the search is over. Null if there is no way. */
  legs(most = Infinity): Leg<W>[] | null {
    if (this.cost[GOAL] === Infinity) return null;
    const nodes = [GOAL];
    for (let node = this.parent[GOAL]; node !== START; node = this.parent[node]) nodes.push(node);
    const legs: Leg<W>[] = [];
    let [visit, at] = [this.first, this.start.at];
    for (const node of nodes.reverse().slice(0, most)) {
      const { scene, table } = visit;
      const listed = node === GOAL ? null : this.exitOf(node);
      const to = listed?.passage.at ?? this.goal.at;
      const before = this.parent[node];
      const walk =
        listed && before !== START
          ? table.walkBetween(this.exitOf(before), node - visit.firstNode)
          : this.measure.walk(table.space, at, to);
      if (!walk) return null;
      visit = listed ? this.visit(listed.next) : visit;
      const exit = listed ? { next: visit.scene, ...listed.passage } : undefined;
      legs.push({ from: { scene, at }, to, space: table.space, walk, exit, exitCost: listed?.cost ?? 0 });
      at = exit?.landing ?? at;
    }
    return legs;
  }

  private exitOf(node: number): ListedExit {
    const { exits, firstNode } = this.owners[node];
    return exits[node - firstNode];
  }

  /** Where a body stands once it has passed the node. */
  private pointAfter(node: number): Point {
    return node === START ? this.start.at : this.exitOf(node).passage.landing;
  }

  private visit(index: number): Visit<W> {
    const known = this.visits[index];
    if (known) return known;
    const { scenes, agent, options } = this.traveller;
    const scene = scenes.scene(scenes.sceneNames[index]);
    // Making the query filter again for each scene would take longer than the search.
    const { navScene, filter } = this.first.table.space;
    const isAlike = scene.navScene.project === navScene.project;
    const space = isAlike ? walkableSpaceFor(scene.navScene, filter) : scene.navigator(agent).space(options);
    this.visits[index] = this.enter(scene, space);
    return this.visits[index];
  }

  private enter(scene: PlayedScene, space: WalkableSpace): Visit<W> {
    const { owners } = this;
    const table = exitTableOf(space, this.measure);
    table.refresh(scene, this.traveller);
    const visit = { scene, table, exits: table.exits, firstNode: owners.length };
    for (const _ of visit.exits) owners.push(visit);
    this.cost = withRoom(this.cost, owners.length).fill(Infinity, visit.firstNode, owners.length);
    this.parent = withRoom(this.parent, owners.length);
    this.meter?.count(WORK.visit);
    this.meter?.countOnce(scene.navScene, WORK.opening);
    return visit;
  }

  /** What it queues never depends on what the table has measured before, so neither does the way that is found. */
  private passThrough(node: number): void {
    const entry = this.exitOf(node);
    const visit = this.visit(entry.next);
    const { table, exits, firstNode } = visit;
    const { costs, isMeasured } = table.rowFrom(entry);
    const { cost } = this;
    const before = cost[node];
    for (let exit = 0; exit < costs.length; exit++) {
      if (before + costs[exit] >= cost[firstNode + exit]) continue;
      if (!isMeasured[exit]) {
        costs[exit] = this.measure.walk(table.space, entry.passage.landing, exits[exit].passage.at)?.cost ?? Infinity;
        isMeasured[exit] = 1;
      }
      this.reach(firstNode + exit, node, before + costs[exit] + exits[exit].cost);
    }
    this.meter?.count(WORK.exit * exits.length);
    this.offerGoal(visit, node);
  }

  private offerGoal(visit: Visit<W>, from: number): void {
    if (visit.scene !== this.goal.scene) return;
    const [bound] = this.measure.atLeast(visit.table.space, this.pointAfter(from), [this.goal.at]);
    this.defer({ visit, from, to: GOAL }, bound);
  }

  private defer(walk: EndWalk<W>, bound: number): void {
    this.queue.push(~this.endWalks.length, this.cost[walk.from] + bound);
    this.endWalks.push(walk);
  }

  private measureEndWalk({ visit, from, to }: EndWalk<W>): void {
    const listed = to === GOAL ? null : this.exitOf(to);
    const walk = this.measure.walk(visit.table.space, this.pointAfter(from), listed?.passage.at ?? this.goal.at);
    this.meter?.count(WORK.visit);
    if (walk) this.reach(to, from, this.cost[from] + walk.cost + (listed?.cost ?? 0));
  }

  private reach(node: number, parent: number, cost: number): void {
    if (cost >= this.cost[node]) return;
    this.cost[node] = cost;
    this.parent[node] = parent;
    if (node !== GOAL) this.queue.push(node, cost);
  }
}
