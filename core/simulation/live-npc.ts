import { checkAmount, checkPoint, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import type { PathPoint, Point } from '../navigation/types.ts';
import type { NpcRules } from '../scene/npcs/behaviours.ts';
import { enemiesOf } from '../scene/npcs/hostility.ts';
import type { AgentType } from '../scene/project.ts';
import type { ObjectAddress } from '../scene/references/reference.ts';
import { Blackboard } from './blackboard.ts';
import { PRIORITY } from './crowd/body.ts';
import { pointOf, type SceneLocation } from './scenes/location.ts';
import type { SimScene } from './scenes/sim-scene.ts';
import type {
  MoveOptions,
  Npc,
  NpcEvent,
  Place,
  Simulation,
  SimulationEvent,
  SimulationOptions,
  Unit,
} from './types.ts';
import { ValueStore } from './values.ts';
import { newGoal } from './walking/goal.ts';
import { type WalkContext, Walker } from './walking/walker.ts';
import { isHeld } from './walking/zones.ts';

/** What an action or an order is aimed at. */
export type Target = LiveNpc | SceneLocation;

/** The simulation as its own NPCs and units see it. */
export interface SimulationContext extends WalkContext, Simulation {
  time: number;
  readonly npcs: readonly LiveNpc[];
  /** As `rulesWithNames` gives them. */
  readonly rules: NpcRules;
  readonly options: SimulationOptions;
  random(): number;
  emit(event: SimulationEvent): void;
}

/** A unit as its members see it. */
export interface NpcUnit extends Unit {
  readonly values: ValueStore;
}

/** Runs the behaviour of one NPC. */
export interface BehaviourRunner {
  readonly isActive: boolean;
  /** The simulated time of its next regular turn. */
  turnTime: number;
  /** Starts a behaviour from its first state. '' is none. */
  start(behaviourName: string): void;
  /** Takes a turn if one is due. */
  tick(time: number): void;
  /** Catches up with an edit of the project's behaviours. */
  followRules(): void;
}

const UNIT_VALUE_PREFIX = 'unit.';

/** The NPC that a game holds. Its walker moves it, and its runner runs its behaviour. */
export class LiveNpc implements Npc {
  readonly walker: Walker;
  readonly blackboard: Blackboard<LiveNpc>;
  readonly runner: BehaviourRunner;
  readonly values = new ValueStore();
  readonly statuses = new Set<string>();
  readonly riders: LiveNpc[] = [];
  /** How many animations and teleports the NPC has had. A replica detects a new one when the count rises. */
  readonly counts = { animation: 0, teleport: 0 };
  carrier: LiveNpc | null = null;
  /** True if its carrier picked it up, false if it has a seat. */
  isCarried = false;
  unit: NpcUnit | null = null;
  /** Kept even while the project has no such unit, so that the NPC rejoins if an edit brings the unit back. */
  unitName = '';
  unitRole = '';
  animation = '';
  animationStart = 0;
  activity = '';
  objectType = '';
  home: SceneLocation;
  /** The spawn object that made it, unless the game did. */
  spawn?: ObjectAddress;
  /** A speed set by the game, which overrides the agent type's. */
  ownSpeed: number | null = null;

  constructor(
    readonly simulation: SimulationContext,
    readonly id: number,
    readonly name: string,
    agent: AgentType,
    simScene: SimScene,
    newRunner: (npc: LiveNpc) => BehaviourRunner,
  ) {
    this.walker = new Walker(simulation, simScene, agent, id, (event) => this.report(event));
    this.home = this.walker.location;
    this.blackboard = new Blackboard(simulation, (event) => this.report(event));
    this.runner = newRunner(this);
  }

  get agent() {
    return this.walker.agent.name;
  }

  get radius() {
    return this.walker.body.radius;
  }

  get scene() {
    return this.walker.simScene.name;
  }

  get position(): Point {
    const { body, agent, surface } = this.walker;
    return pointOf({ x: body.x, y: body.y, surface: agent.surfaces.length > 1 ? surface : undefined });
  }

  get heading() {
    return { x: this.walker.body.headingX, y: this.walker.body.headingY };
  }

  get velocity() {
    const { body } = this.walker.outermost;
    return { x: body.velocityX, y: body.velocityY };
  }

  get speed() {
    return this.walker.speed;
  }

  set speed(speed: number) {
    this.ownSpeed = checkAmount(speed, "An NPC's speed");
    this.walker.speed = speed;
  }

  get faction() {
    return this.walker.body.faction;
  }

  set faction(faction: string) {
    const enemies = enemiesOf(this.simulation.rules, faction);
    this.walker.body.faction = faction;
    this.walker.body.enemies = enemies.length ? new Set(enemies) : null;
  }

  get keys(): readonly string[] {
    return this.walker.access?.keys ?? [];
  }

  set keys(keys: readonly string[]) {
    this.walker.access = namesIn(keys, 'keys').length ? { keys: [...keys] } : undefined;
    this.walker.navScene = null;
    this.walker.planRevision = -1;
    this.walker.seenOpenings = -1;
  }

  get goal() {
    const { goal } = this.walker;
    return goal && { ...pointOf(goal), scene: goal.simScene.name, reachable: goal.reachable };
  }

  get route(): PathPoint[] {
    const { body, offMeshMove } = this.walker;
    if (!body.hasRoute) return [];
    const withLink = (point: Point, link?: string | null) => ({ ...pointOf(point), ...(link && { link }) });
    // A route that was planned on a link starts at the link's end, which is still ahead.
    const next = offMeshMove?.link && body.next === 1 && !body.corners[0].link ? 0 : body.next;
    const ahead = body.corners.slice(next).map((corner) => withLink(corner, corner.link));
    const behind = [this.position, ...(offMeshMove?.bends ?? []).map((bend) => ({ ...this.position, ...bend }))];
    return [...behind.map((point) => withLink(point, offMeshMove?.link)), ...ahead];
  }

  get progress() {
    return this.walker.progress;
  }

  get arrived() {
    return this.walker.isAtGoal;
  }

  get link() {
    return this.walker.offMeshMove?.link ?? null;
  }

  get distant() {
    return this.walker.distantSince !== null;
  }

  get behaviour() {
    return this.blackboard.behaviourName;
  }

  get state() {
    return this.blackboard.state?.name ?? '';
  }

  moveTo(goal: Place | Npc, { partial = false }: MoveOptions = {}): void {
    const target = targetOf(this.simulation, goal, this.walker.simScene, 'goal');
    if (target === this) throw new InputError('An NPC cannot chase itself.');
    const chaseTarget = target instanceof LiveNpc ? target.walker : null;
    this.walker.go(newGoal(locationOf(target), { partial, chaseTarget, takesTeleport: !chaseTarget }));
    this.blackboard.gameGoal = this.walker.goal;
  }

  steer(direction: { x: number; y: number }): void {
    checkPoint(direction, 'direction');
    const { arrival } = this.walker;
    this.walker.stop();
    if (arrival && isHeld(arrival, direction)) this.walker.arrival = arrival;
    this.walker.body.steerX = direction.x;
    this.walker.body.steerY = direction.y;
    this.walker.body.basePriority = PRIORITY.steered;
  }

  stop(): void {
    this.walker.stop();
  }

  setBehaviour(name: string): void {
    if (name) findNamed(this.simulation.rules.behaviours, name, 'behaviour');
    this.runner.start(name);
  }

  send(event: string): void {
    this.blackboard.receive(event, null);
  }

  /** The store that holds a value, and the value's name there. An NPC with no unit holds `unit.NAME` itself. */
  storeOf(name: string): [ValueStore, string] {
    const { unit, values } = this;
    return unit && name.startsWith(UNIT_VALUE_PREFIX)
      ? [unit.values, name.slice(UNIT_VALUE_PREFIX.length)]
      : [values, name];
  }

  animate(animation: string): void {
    if (!animation) return;
    this.animation = animation;
    this.animationStart = this.simulation.time;
    this.report({ type: 'animation', animation });
  }

  report(event: NpcEvent): void {
    if (event.type === 'animation' || event.type === 'teleport') this.counts[event.type]++;
    this.blackboard.onNpcEvent(event);
    this.simulation.emit({ ...event, npc: this, time: this.simulation.time });
  }
}

export function locationOf(target: Target): SceneLocation {
  return target instanceof LiveNpc ? target.walker.location : target;
}

/** Validates a place or an NPC that the game gives, and turns it into a target. */
export function targetOf(
  simulation: SimulationContext,
  given: Place | Npc,
  defaultSimScene: SimScene,
  meaning: string,
): Target {
  if (given instanceof LiveNpc && given.simulation === simulation && !given.walker.isRemoved) return given;
  if (given instanceof Object && 'agent' in given && 'position' in given) {
    throw new InputError(`The ${meaning} is an NPC that is not in this simulation.`);
  }
  checkPoint(given, meaning);
  const simScene = given.scene === undefined ? defaultSimScene : simulation.simScenes.named(given.scene);
  if (given.surface !== undefined) findNamed(simScene.navScene.project.surfaces, given.surface, 'surface');
  return { ...pointOf(given), simScene };
}
