import type { Place } from '../simulation/types.ts';

/** One end of the connection between a host and one replica. Its messages may be lost, repeated or reordered. */
export interface Connection {
  /** The next message for the other end. It repeats whatever has not been acknowledged. */
  write(): Uint8Array<ArrayBuffer>;
  /** Takes one whole message from the other end. Throws an InputError and changes nothing if it is malformed. */
  read(message: Uint8Array | ArrayBuffer): void;
}

/** For `serveReplica`. */
export interface ServeOptions {
  /** The names of the units that this replica may order. None when left out. */
  units?: readonly string[];
}

/** For `createReplica`. */
export interface ReplicaOptions {
  /** How far it stays behind the newest snapshot, in seconds, to have two to interpolate between. 0.15 when left out. */
  delay?: number;
}

/** What a replica knows of an NPC. The object lasts as long as the NPC. */
export interface ReplicaNpc {
  /** The same as on the host, as are its name, agent type, object type, faction and scene. */
  readonly id: number;
  readonly name: string;
  readonly agent: string;
  readonly objectType: string;
  readonly faction: string;
  readonly scene: string;
  /** Between two snapshots. A new point after each step. */
  readonly position: Readonly<{ x: number; y: number }>;
  /** Of unit length. */
  readonly heading: Readonly<{ x: number; y: number }>;
  /** In map units a second, between the same two snapshots. */
  readonly velocity: Readonly<{ x: number; y: number }>;
  /** The name of its behaviour's state on the host. */
  readonly state: string;
  /** The last animation trigger. */
  readonly animation: string;
  /** The replica's time at that trigger, or 0 if it came before the replica joined. */
  readonly animationStart: number;
  /** The id of the vehicle that it rides in, or of the NPC that carries it. */
  readonly carrier: number | null;
}

/** What `Replica.listen` hears. */
export type ReplicaEvent =
  | { type: 'spawned' | 'removed'; npc: ReplicaNpc }
  | { type: 'state'; npc: ReplicaNpc; from: string; to: string }
  | { type: 'animation'; npc: ReplicaNpc; animation: string }
  | { type: 'door'; scene: string; door: string; open: boolean }
  /** The host's answer to the order with that number. `refusal` is null when it was accepted. */
  | { type: 'order'; number: number; refusal: string | null };

/** Shows a host's NPCs and doors. It runs no behaviours. */
export interface Replica extends Connection {
  /** The moment of the host's simulation that it shows. */
  readonly time: number;
  /** Of all scenes. Empty until the step after the first snapshot. */
  readonly npcs: readonly ReplicaNpc[];

  /** Moves the NPCs, sets the doors of the pack's scenes, and delivers the events. */
  step(seconds: number): void;
  /** Orders reach the host exactly once, and in sequence. Returns the number that its `order` event will have. */
  order(unit: string, name: string, target?: Place | ReplicaNpc): number;
  /** Returns a function that unsubscribes. */
  listen(listener: (event: ReplicaEvent) => void): () => void;
}
