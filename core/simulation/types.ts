import type { PathPoint, Point } from '../navigation/types.ts';
import type { Argument, Value } from '../scene/npcs/behaviours.ts';

/** A point that may lie in another scene than the one at hand. */
export interface Place extends Point {
  scene?: string;
}

export interface SimulationOptions {
  /** The same seed and the same calls give the same simulation. 0 when left out. */
  seed?: number;
  /** Whose spawn objects become NPCs: every scene's (the default), this scene's or none. */
  spawns?: 'all' | 'scene' | 'none';
  /** How many search nodes all NPCs together may expand in one step, or in each 0.1 s of a longer one. */
  planningBudget?: number;
  /** The game's own, by name. An action that returns false is called again at the NPC's next turn. */
  actions?: Readonly<Record<string, (call: GameCall) => unknown>>;
  conditions?: Readonly<Record<string, (call: GameCall) => boolean>>;
}

export interface GameCall {
  npc: Npc;
  simulation: Simulation;
  arguments: Readonly<Record<string, Argument>>;
  /** Since the NPC's last turn. It has about ten a second. */
  seconds: number;
  /** From 0 up to 1, from the simulation's seed. */
  random(): number;
}

export interface SpawnOptions {
  /** The project's first agent type when left out. */
  agent?: string;
  at: Place;
  /** In place of the agent type's. */
  speed?: number;
  name?: string;
  behaviour?: string;
  unit?: string;
  unitRole?: string;
  faction?: string;
  /** Held besides the agent type's abilities. */
  keys?: readonly string[];
  statuses?: readonly string[];
  /** In place of those that its behaviour starts with. */
  values?: Readonly<Record<string, Value>>;
}

export interface MoveOptions {
  /** When the goal cannot be reached, go as near as possible. */
  partial?: boolean;
}

/** `arrived` is also for one that came as near as a crowd at its goal lets it. */
export type Progress = 'idle' | 'planning' | 'walking' | 'arrived' | 'no-route' | 'stuck';

export interface Values {
  get(name: string): Value | undefined;
  set(name: string, value: Value): void;
  entries(): Iterable<[string, Value]>;
}

export interface Npc {
  /** From 1, in order of spawning. Never used twice. */
  readonly id: number;
  readonly name: string;
  readonly agent: string;
  readonly radius: number;
  readonly scene: string;
  /** A new point at each reading. */
  readonly position: Point;
  /** Of unit length. */
  readonly heading: { x: number; y: number };
  /** In map units a second. */
  readonly velocity: { x: number; y: number };
  /** Its top speed, in map units a second. */
  speed: number;
  faction: string;
  /** Held besides the agent type's abilities. Assign a new list to change them. */
  keys: readonly string[];

  /** `reachable` turns false when planning finds that no route gets there. */
  readonly goal: (Point & { scene: string; reachable: boolean }) | null;
  /** What is left of its route in this scene, starting where it stands. Empty when it has none. */
  readonly route: PathPoint[];
  readonly progress: Progress;
  /** Whether it is within twice its radius of its goal. */
  readonly arrived: boolean;
  /** The name of the link that it is crossing. */
  readonly link: string | null;
  /** Whether it is so far from every observer that a timer moves it. */
  readonly distant: boolean;

  /** '' for none. */
  readonly behaviour: string;
  readonly state: string;
  /** The last animation trigger. */
  readonly animation: string;
  /** What its routine has it doing or going to do, or ''. */
  readonly activity: string;
  readonly values: Values;
  readonly statuses: Set<string>;
  readonly unit: Unit | null;
  readonly unitRole: string;
  /** The vehicle that it rides in, or the NPC that carries it. */
  readonly carrier: Npc | null;
  readonly riders: readonly Npc[];

  /** An NPC is chased until it is caught. A goal inside a teleport takes the teleport. */
  moveTo(goal: Place | Npc, options?: MoveOptions): void;
  /** Drives it by hand until the next call. A direction of length 1 or more is full speed. */
  steer(direction: { x: number; y: number }): void;
  stop(): void;
  /** Starts a behaviour from its first state. '' leaves it with none. */
  setBehaviour(name: string): void;
  /** Gives its behaviour an event. */
  send(event: string): void;
}

export interface Order {
  /** In simulated seconds. */
  time: number;
  unit: string;
  name: string;
  /** Where the target was when the order was given. */
  target: (Point & { scene: string; npc?: number }) | null;
  /** Why it was refused, as a plain sentence. Null when it was accepted. */
  refusal: string | null;
}

export interface Unit {
  readonly name: string;
  readonly members: readonly Npc[];
  readonly values: Values;
  /** Sends each member an event of the order's name, unless it is refused. Either way it is logged. */
  order(name: string, target?: Place | Npc): Order;
}

export type NpcHappening =
  | { type: 'spawned' | 'removed' | 'arrived' | 'no-route' | 'stuck' }
  | { type: 'link-start' | 'link-end'; link: string }
  | { type: 'door'; door: string; open: boolean }
  | { type: 'trap'; trap: string }
  /** `from` is the scene that it left. */
  | { type: 'teleport'; teleport: string; from: string }
  /** `transition` is an index into the behaviour's, or -1 for the first state. */
  | { type: 'state'; from: string; to: string; transition: number }
  | { type: 'animation'; animation: string }
  | { type: 'activity'; activity: string; waypoint: string }
  | { type: 'boarded' | 'left'; carrier: Npc }
  /** Sent by the NPC's behaviour. */
  | { type: 'event'; event: string }
  /** Its behaviour names something that is missing. Each is reported once. */
  | { type: 'problem'; message: string };

export type SimulationEvent = { time: number } & ((NpcHappening & { npc: Npc }) | { type: 'order'; order: Order });

/** A camera or a player. */
export interface Observer {
  /** Move it by assigning another. */
  at: Place | Npc;
  radius: number;
}

/** The NPCs of all the scenes of a pack. A place with no scene lies in the one that the simulation was created from. */
export interface Simulation {
  /** In simulated seconds. */
  readonly time: number;
  /** From 0 up to 24. */
  readonly hour: number;
  readonly npcs: readonly Npc[];
  readonly units: readonly Unit[];
  /** The latest 1,000, oldest first, refused ones too. */
  readonly orders: readonly Order[];
  /** While it is empty, every NPC is simulated in full. */
  readonly observers: Set<Observer>;

  /** Takes any length of time, in slices short enough that nobody passes through another. */
  step(seconds: number): void;
  spawn(options: SpawnOptions): Npc;
  remove(npc: Npc): void;
  /** The first of that name. Throws if there is none, as `unit` does. */
  npc(name: string): Npc;
  unit(name: string): Unit;
  /** Events are delivered in order at the end of each step. Returns a function that stops the listening. */
  listen(listener: (event: SimulationEvent) => void): () => void;
}
