import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { NavScene } from '../../navigation/nav-scene/nav-scene.ts';
import type { AgentNavigator } from '../../navigation/navigator.ts';
import type { Work, WorkMeter } from '../../navigation/search/work-meter.ts';
import type { AccessOptions, Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import type { AgentType } from '../../scene/project.ts';
import { Body, type Corner, NO_CORNERS, PRIORITY } from '../crowd/body.ts';
import type { Exit } from '../scenes/exits.ts';
import type { SceneLocation } from '../scenes/location.ts';
import type { SimScene, SimScenes } from '../scenes/sim-scene.ts';
import type { NpcEvent, Progress } from '../types.ts';
import type { Goal } from './goal.ts';

/** `plan` finds a route to the goal, `verify` checks the present route, and `return` finds one to the rest point. */
export type PlanReason = 'plan' | 'verify' | 'return';

/** What all walkers of a simulation share. */
export interface WalkContext {
  time: number;
  readonly simScenes: SimScenes;
  readonly planner: {
    readonly meter: WorkMeter;
    request(walker: Walker, reason: PlanReason): void;
    begin(work: Work): void;
    cancel(job: Walker | Work): void;
  };
  /** The priority last given to a blocked walker. Each next one is lower, so the first to be blocked goes first. */
  rightOfWay: number;
  /** How many more walkers may look for a shorter route in this tick. */
  sparePlans: number;
  isObserved(walker: Walker): boolean;
}

/** A move off the mesh: across a link or a joined edge, or out from under a door or an obstacle. */
export interface OffMeshMove {
  to: Point;
  link: string | null;
  /** The bends of the link that it has yet to pass. */
  bends?: Point[];
  isAcrossEdge?: boolean;
}

/** Where a teleport put a steered walker, the scene that it came from, and the direction that it was steered in. */
export interface Arrival {
  at: Point;
  from: string;
  direction: Point;
}

/** The movement of an NPC: its position, its goal and its progress. */
export class Walker {
  readonly body: Body;
  /** Its top speed, in map units a second. */
  speed: number;
  access: AccessOptions | undefined = undefined;
  /** The name of the surface that the walker is on. */
  surface: string | undefined = undefined;
  /** The version of the nav scene in which its body was last placed. */
  navScene: NavScene | null = null;
  revision = -1;

  goal: Goal | null = null;
  progress: Progress = 'idle';
  /** The teleport or the joined edge that its route leads to. */
  exit: Pick<Exit, 'at' | 'teleport' | 'crossing'> | null = null;
  /** Where it goes back to after stepping aside. Null while it has somewhere to go. */
  restPoint: Point | null = null;
  offMeshMove: OffMeshMove | null = null;
  carrier: Walker | null = null;
  /** When a timer last moved it, or null while it is simulated in full. */
  distantSince: number | null = null;
  /** Object ids of the zones that it stands in. */
  readonly zones: number[] = [];
  /** Kept for as long as it is steered the same way. */
  arrival: Arrival | null = null;
  /** It cannot move before this simulated time. */
  heldUntil = 0;
  isRemoved = false;

  /** The shortest that the rest of its route has been, and the time when that last got shorter. */
  leastRemaining = Infinity;
  lastProgressTime = 0;
  touchTime = -Infinity;
  rightOfWayTime = 0;
  planTime = -Infinity;
  /** The scenes' revision and the goal's position when it last planned. */
  planRevision = -1;
  readonly plannedFor = { x: 0, y: 0 };
  /** The scenes' count of openings when it last looked for the shortest route. */
  seenOpenings = -1;
  reviewTime = 0;

  constructor(
    readonly context: WalkContext,
    public simScene: SimScene,
    public agent: AgentType,
    id: number,
    readonly report: (event: NpcEvent) => void,
  ) {
    this.body = new Body(id);
    this.speed = agent.speed;
    this.setAgentType(agent);
    simScene.walkers.push(this);
  }

  get navigator(): AgentNavigator {
    return this.simScene.scene.navigator(this.agent.name);
  }

  get space(): WalkableSpace {
    return this.navigator.space(this.access);
  }

  get location(): SceneLocation {
    return { simScene: this.simScene, x: this.body.x, y: this.body.y };
  }

  /** Where its next route starts. */
  get origin(): Point {
    return this.offMeshMove?.to ?? { x: this.body.x, y: this.body.y, surface: this.surface };
  }

  /** The outermost vehicle that carries this walker, or the walker itself. */
  get outermost(): Walker {
    return this.carrier?.outermost ?? this;
  }

  get isUnderWay(): boolean {
    return this.progress === 'planning' || this.progress === 'walking' || (this.progress === 'stuck' && !!this.goal);
  }

  /** The distance has a minimum, or a body of radius 0 would have to hit its goal exactly. */
  get isAtGoal(): boolean {
    const { goal, body } = this;
    if (goal?.simScene !== this.simScene) return false;
    if (goal.chaseTarget) return this.progress === 'arrived' && goal.reachable;
    const isNear = (point: Point) => distance(body, point) <= Math.max(2 * body.radius, 0.5);
    return isNear(goal) || (this.progress === 'arrived' && goal.reachable && goal.end !== null && isNear(goal.end));
  }

  setAgentType(agent: AgentType): void {
    this.agent = agent;
    this.body.radius = agent.radius;
    this.body.acceleration = agent.acceleration ?? 0;
    this.body.turnRate = ((agent.turnRate ?? 0) * Math.PI) / 180;
    this.navScene = null;
  }

  go(goal: Goal): void {
    this.stop();
    this.goal = goal;
    this.progress = 'planning';
    this.seenOpenings = this.context.simScenes.openings;
    this.lastProgressTime = this.context.time;
    this.context.planner.request(this, 'plan');
  }

  stop(): void {
    this.halt('idle');
    this.goal = null;
    this.restPoint = null;
    this.arrival = null;
  }

  /** Drops its route but keeps its goal. */
  halt(progress: Progress): void {
    const { body } = this;
    this.context.planner.cancel(this);
    body.corners = NO_CORNERS;
    body.next = 0;
    body.steerX = 0;
    body.steerY = 0;
    body.basePriority = PRIORITY.idle;
    this.exit = null;
    this.setProgress(progress);
  }

  setProgress(progress: Progress): void {
    if (progress === this.progress) return;
    this.progress = progress;
    if (progress === 'arrived' || progress === 'no-route' || progress === 'stuck') this.report({ type: progress });
  }

  /** The first corner is the start of the route. */
  follow(corners: readonly Corner[], basePriority: number = PRIORITY.walking): void {
    const { body } = this;
    body.corners = corners;
    body.next = corners[0].link === undefined ? Math.min(1, corners.length - 1) : 0;
    body.basePriority = Math.max(body.basePriority, basePriority);
    body.isOffRoute ||= distance(body, corners[0]) > 0;
    // Planning the same route again does not count as progress.
    const isSameWay = Math.abs(body.remaining - this.leastRemaining) < 4 * body.radius;
    if (!isSameWay || this.progress === 'planning' || basePriority === PRIORITY.returning)
      this.leastRemaining = body.remaining;
    if (basePriority === PRIORITY.returning) return;
    this.restPoint = null;
    if (this.progress === 'stuck') return;
    if (this.progress !== 'walking') this.lastProgressTime = this.context.time;
    this.progress = 'walking';
  }

  /** Takes its body out of the crowd, until it is placed again. */
  takeOffMesh(): void {
    this.body.polygon = NOWHERE;
    this.navScene = null;
  }

  /** Null removes the walker from the simulation. */
  moveToSimScene(simScene: SimScene | null): void {
    if (simScene === this.simScene) return;
    this.simScene.walkers.splice(this.simScene.walkers.indexOf(this), 1);
    simScene?.walkers.push(this);
    this.simScene = simScene ?? this.simScene;
    this.isRemoved = !simScene;
    this.zones.length = 0;
    this.takeOffMesh();
  }
}
