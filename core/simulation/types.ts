import type { PathPoint, Point } from '../navigation/types.ts';

/** What an NPC or a unit can keep under a name. */
export type Value = number | string | boolean;
/** What a behaviour can give an action or a condition. Whatever it refers to is given by name. */
export type Argument = Value | string[];

/** A point that may lie in another scene than the current one. */
export interface Place extends Point {
  /** A scene's name. */
  scene?: string;
}

/** For `Scene.createSimulation`. */
export interface SimulationOptions {
  /** The same seed and the same calls give the same simulation. 0 when left out. */
  seed?: number;
  /** Whose spawn objects become NPCs: every scene's (the default), this scene's or none. */
  spawns?: 'all' | 'scene' | 'none';
  /** Units of work for all NPCs together in one step, or in each 0.1 s of a longer one. 4,096 when left out. */
  planningBudget?: number;
  /** The game's own, by name. An action that returns false is called again at the NPC's next turn. */
  actions?: Readonly<Record<string, (call: GameCall) => unknown>>;
  /** The game's own, by name. */
  conditions?: Readonly<Record<string, (call: GameCall) => boolean>>;
}

/** What a game's own action or condition is called with. */
export interface GameCall {
  /** The NPC whose behaviour makes the call. */
  npc: Npc;
  simulation: Simulation;
  /** By parameter name. Defaults are filled in if the project declares the action or condition. */
  arguments: Readonly<Record<string, Argument>>;
  /** Since the NPC's last turn. It has about ten a second. */
  seconds: number;
  /** From 0 up to 1, from the simulation's seed. */
  random(): number;
}

/** For `Simulation.spawn`. */
export interface SpawnOptions {
  /** The project's first agent type when left out. */
  agent?: string;
  /** It starts on the nearest ground, within its radius plus a tile. */
  at: Place;
  /** In place of the agent type's. */
  speed?: number;
  /** It need not be unique. */
  name?: string;
  /** The name of one of the project's behaviours. `unit` likewise names one of its units. */
  behaviour?: string;
  unit?: string;
  /** What `hasRole` and the target `role:NAME` look for. */
  unitRole?: string;
  /** The project says which factions are hostile. */
  faction?: string;
  /** Held besides the agent type's abilities. */
  keys?: readonly string[];
  /** The statuses that it starts with. */
  statuses?: readonly string[];
  /** Overrides the initial values of its behaviour. */
  values?: Readonly<Record<string, Value>>;
}

/** For `Npc.moveTo`. */
export interface MoveOptions {
  /** When the goal cannot be reached, go as near as possible. */
  partial?: boolean;
}

/** An NPC also counts as `arrived` when a crowd at its goal keeps it from getting nearer. */
export type Progress = 'idle' | 'planning' | 'walking' | 'arrived' | 'no-route' | 'stuck';

/** The named values of an NPC or a unit. */
export interface Values {
  /** Undefined if it was never set. */
  get(name: string): Value | undefined;
  /** A number is kept within the bounds that the behaviour or the unit gives it. */
  set(name: string, value: Value): void;
  /** Names and values, in the order in which they were first set. */
  entries(): Iterable<[string, Value]>;
}

/** A live view of one NPC: the object lasts as long as the NPC, and its fields are always current. */
export interface Npc {
  /** From 1, in order of spawning. Never used twice. */
  readonly id: number;
  /** '' for none. */
  readonly name: string;
  /** Its agent type's name. */
  readonly agent: string;
  /** The name of its spawn's object type, or ''. That type's sprite sheet takes the place of the agent type's. */
  readonly objectType: string;
  /** In map units. */
  readonly radius: number;
  /** The name of the scene that it is in. */
  readonly scene: string;
  /** A new point at each reading. */
  readonly position: Point;
  /** Of unit length. */
  readonly heading: { x: number; y: number };
  /** In map units a second. */
  readonly velocity: { x: number; y: number };
  /** Its top speed, in map units a second. */
  speed: number;
  /** '' for none. It never makes way for a hostile one. */
  faction: string;
  /** Held besides the agent type's abilities. Assign a new list to change them. */
  keys: readonly string[];

  /** `reachable` turns false when planning finds that no route gets there. */
  readonly goal: (Point & { scene: string; reachable: boolean }) | null;
  /** What is left of its route in this scene, starting where it stands. Empty when it has none. */
  readonly route: PathPoint[];
  /** Its progress towards its goal. */
  readonly progress: Progress;
  /** Whether it is within twice its radius of its goal. */
  readonly arrived: boolean;
  /** The name of the link that it is crossing. */
  readonly link: string | null;
  /** Whether it is so far from every observer that a timer moves it. */
  readonly distant: boolean;

  /** '' for none. */
  readonly behaviour: string;
  /** The name of its behaviour's present state, or ''. */
  readonly state: string;
  /** The last animation trigger. */
  readonly animation: string;
  /** The simulation's time at that trigger. */
  readonly animationStart: number;
  /** What its routine has it doing or going to do, or ''. */
  readonly activity: string;
  /** The NPC's own values. Shared values are on its unit. */
  readonly values: Values;
  /** Tags by which behaviours find it. The game may add and delete them. */
  readonly statuses: Set<string>;
  /** Null for none. */
  readonly unit: Unit | null;
  /** '' for none. */
  readonly unitRole: string;
  /** The vehicle that it rides in, or the NPC that carries it. */
  readonly carrier: Npc | null;
  /** Those who ride in it, and those whom it carries. */
  readonly riders: readonly Npc[];

  /**
   * An NPC is chased until it is caught. A goal inside a teleport takes the teleport. The NPC's behaviour waits
   * for the walk to end, unless it reacts to something on the way.
   */
  moveTo(goal: Place | Npc, options?: MoveOptions): void;
  /** Drives it by hand until the next call. A direction of length 1 or more is full speed. */
  steer(direction: { x: number; y: number }): void;
  /** Drops its goal and its steering. Its behaviour may send it on again. */
  stop(): void;
  /** Starts a behaviour from its first state. '' leaves it with none. */
  setBehaviour(name: string): void;
  /** Gives its behaviour an event. */
  send(event: string): void;
}

/** An entry in the log of orders. */
export interface Order {
  /** In simulated seconds. */
  time: number;
  /** The unit's name. */
  unit: string;
  /** The order type's. */
  name: string;
  /** Where the target was when the order was given. */
  target: (Point & { scene: string; npc?: number }) | null;
  /** Why it was refused, as a plain sentence. Null when it was accepted. */
  refusal: string | null;
}

/** NPCs that take orders together. */
export interface Unit {
  readonly name: string;
  /** In order of spawning. */
  readonly members: readonly Npc[];
  /** Shared by the members, whose behaviours call them `unit.NAME`. */
  readonly values: Values;
  /** Sends each member an event of the order's name, unless it is refused. Either way it is logged. */
  order(name: string, target?: Place | Npc): Order;
}

/** An event of one NPC, without the NPC and the time. */
export type NpcEvent =
  | { type: 'spawned' | 'removed' | 'arrived' | 'no-route' | 'stuck' }
  | { type: 'link-start' | 'link-end'; link: string }
  | { type: 'door'; door: string; open: boolean }
  | { type: 'trap'; trap: string }
  /** `from` is the scene that it left. If it walked out across a joined edge, `edge` is that side and `teleport` is ''. */
  | { type: 'teleport'; teleport: string; from: string; edge?: 'left' | 'top' | 'right' | 'bottom' }
  /** `transition` is an index into the behaviour's, or -1 for the first state. */
  | { type: 'state'; from: string; to: string; transition: number }
  | { type: 'animation'; animation: string }
  | { type: 'activity'; activity: string; waypoint: string }
  | { type: 'boarded' | 'left'; carrier: Npc }
  /** Sent by the NPC's behaviour. */
  | { type: 'event'; event: string }
  /** Its behaviour names something that is missing. Each is reported once. */
  | { type: 'problem'; message: string };

/** What `Simulation.listen` hears. `time` is in simulated seconds. */
export type SimulationEvent = { time: number } & ((NpcEvent & { npc: Npc }) | { type: 'order'; order: Order });

/** A camera or a player. */
export interface Observer {
  /** Move it by assigning another. */
  at: Place | Npc;
  /** How far it sees, in map units. */
  radius: number;
}

/** The NPCs of all the scenes of a pack. A place with no scene lies in the one that the simulation was created from. */
export interface Simulation {
  /** In simulated seconds. */
  readonly time: number;
  /** From 0 up to 24. */
  readonly hour: number;
  /** Of all scenes, in order of spawning. */
  readonly npcs: readonly Npc[];
  /** All of the project's, with members or not. */
  readonly units: readonly Unit[];
  /** The latest 1,000, oldest first, refused ones too. */
  readonly orders: readonly Order[];
  /** While it is empty, every NPC is simulated in full. */
  readonly observers: Set<Observer>;

  /** Takes any length of time, in slices short enough that nobody passes through another. */
  step(seconds: number): void;
  /** Throws if there is no ground near the place. */
  spawn(options: SpawnOptions): Npc;
  /** Its riders are left where it stood. Removing it again does nothing. */
  remove(npc: Npc): void;
  /** The first of that name. Throws if there is none. */
  npc(name: string): Npc;
  /** Throws if the project has none of that name. */
  unit(name: string): Unit;
  /** Events are delivered in order at the end of each step. Returns a function that unsubscribes. */
  listen(listener: (event: SimulationEvent) => void): () => void;
}
