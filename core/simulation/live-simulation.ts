import { checkAmount, checkFunction, entriesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { distance } from '../geometry/point.ts';
import { seededRandom } from '../random.ts';
import type { NpcRules } from '../scene/npcs/behaviours.ts';
import type { Project } from '../scene/project.ts';
import { rulesWithNames } from '../scene/references/names.ts';
import { EventQueue } from './event-queue.ts';
import { followProject } from './follow-project.ts';
import type { SimulationContext } from './live-npc.ts';
import { LiveNpc, locationOf, targetOf } from './live-npc.ts';
import { LiveUnit } from './live-unit.ts';
import { dismount } from './riding.ts';
import { type PlayedScene, type SceneDirectory, SimScenes } from './scenes/sim-scene.ts';
import { checkSpawn, newNpc, SpawnTracker } from './spawning.ts';
import { runStep } from './step.ts';
import { TRIGGER_KINDS } from './triggers.ts';
import type { Npc, Observer, Order, SimulationEvent, SimulationOptions, SpawnOptions } from './types.ts';
import { Planner } from './walking/planner.ts';
import type { Walker } from './walking/walker.ts';

const DEFAULT_PLANNING_BUDGET = 4096;
const MOST_LOGGED_ORDERS = 1000;

/** The simulation that a game holds, and that the editor plays. */
export class LiveSimulation implements SimulationContext {
  time = 0;
  /** Removing an NPC replaces the array, so it is safe to remove NPCs in a loop over it. */
  npcs: LiveNpc[] = [];
  units: LiveUnit[] = [];
  readonly orders: Order[] = [];
  readonly observers = new Set<Observer>();
  readonly simScenes: SimScenes;
  readonly planner = new Planner();
  readonly random: () => number;
  rightOfWay = Number.MAX_SAFE_INTEGER;
  sparePlans = 0;
  rules: NpcRules;
  private project: Project | null = null;
  private readonly budget: number;
  private readonly spawnTracker = new SpawnTracker(
    (options) => this.add(options),
    (npc) => this.remove(npc),
  );
  private readonly events = new EventQueue<SimulationEvent>();
  private lastId = 0;
  private isStepping = false;

  constructor(
    directory: SceneDirectory,
    home: PlayedScene,
    readonly options: SimulationOptions = {},
  ) {
    const { seed = 0, planningBudget = DEFAULT_PLANNING_BUDGET, spawns = 'all' } = options;
    if (!Number.isFinite(seed)) throw new InputError(`"seed" must be a finite number, not ${seed}.`);
    if (!(planningBudget >= 1)) throw new InputError(`"planningBudget" must be at least 1, not ${planningBudget}.`);
    if (!['all', 'scene', 'none'].includes(spawns)) {
      throw new InputError(`"spawns" must be "all", "scene" or "none", not ${JSON.stringify(spawns)}.`);
    }
    for (const kind of ['actions', 'conditions'] as const) {
      for (const [name, given] of entriesIn(options[kind] ?? {}, kind)) checkFunction(given, `"${name}" in "${kind}"`);
    }
    this.random = seededRandom(seed);
    this.budget = planningBudget;
    this.simScenes = new SimScenes(directory, home, TRIGGER_KINDS);
    this.rules = rulesWithNames(home.navScene.project);
    this.followEdits();
  }

  get hour(): number {
    return (this.rules.startHour + (24 * this.time) / this.rules.daySeconds) % 24;
  }

  step(seconds: number): void {
    checkAmount(seconds, "A step's length");
    if (this.isStepping) throw new InputError('An action or a condition cannot step the simulation that runs it.');
    this.isStepping = true;
    try {
      this.followEdits();
      if (seconds > 0) runStep(this, seconds, this.budget);
    } finally {
      this.isStepping = false;
    }
    this.events.deliver();
  }

  spawn(options: SpawnOptions): LiveNpc {
    if (!this.isStepping) this.followEdits();
    checkSpawn(this, options);
    return this.add(options);
  }

  remove(given: Npc): void {
    const npc = this.npcs.find((each) => each === given);
    if (!npc) return;
    for (const rider of [npc, ...npc.riders]) dismount(rider);
    npc.stop();
    npc.walker.moveToSimScene(null);
    this.npcs = this.npcs.filter((each) => each !== npc);
    npc.report({ type: 'removed' });
  }

  npc(name: string): LiveNpc {
    return findNamed(this.npcs, name, 'NPC');
  }

  unit(name: string): LiveUnit {
    return findNamed(this.units, name, 'unit');
  }

  listen(listener: (event: SimulationEvent) => void): () => void {
    return this.events.listen(listener);
  }

  emit(event: SimulationEvent): void {
    this.events.push(event);
    if (event.type === 'order' && this.orders.push(event.order) > MOST_LOGGED_ORDERS) this.orders.shift();
  }

  isObserved({ simScene, body }: Walker): boolean {
    for (const { at, radius } of this.observers) {
      if (at instanceof LiveNpc && at.walker.isRemoved) continue;
      const location = locationOf(targetOf(this, at, this.simScenes.home, "observer's place"));
      if (location.simScene === simScene && distance(location, body) <= radius) return true;
    }
    return this.observers.size === 0;
  }

  private add(options: SpawnOptions): LiveNpc {
    const unit = this.units.find(({ name }) => name === options.unit) ?? null;
    const npc = newNpc(this, ++this.lastId, options, unit);
    npc.unitName = options.unit ?? '';
    this.npcs.push(npc);
    npc.report({ type: 'spawned' });
    return npc;
  }

  private followEdits(): void {
    const gone = this.simScenes.follow();
    const { project } = this.simScenes.home.navScene;
    if (project === this.project && !gone.length) return;
    this.project = project;
    this.rules = rulesWithNames(project);
    this.units = this.rules.units.map((definition) => {
      const unit = this.units.find(({ name }) => name === definition.name) ?? new LiveUnit(this, definition.name);
      unit.define(definition);
      return unit;
    });
    for (const npc of this.npcs) if (!followProject(npc, project, this.units, gone)) this.remove(npc);
    const { spawns = 'all' } = this.options;
    if (spawns !== 'none') this.spawnTracker.follow(spawns === 'all' ? this.simScenes.all() : [this.simScenes.home]);
  }
}
