// What passes between the page and the game that runs in its worker. All of it is plain data.

import type { Point } from '../../../core/geometry/point.ts';
import type { Delta } from '../../../core/protocol/delta.ts';
import type { Actor } from '../../../core/runtime/types.ts';
import type { Value } from '../../../core/scene/npcs/behaviours.ts';
import type { Npc } from '../../../core/simulation/types.ts';

/** Something that the user does to the game, at a point of the scene in view. */
export type Interaction = { at: Point } & (
  | { kind: 'order'; unit: string; order: string; target: 'none' | 'point' | number }
  | { kind: 'send'; npc: number }
  | { kind: 'door'; door: number }
  /** Removes the crate at the point, or adds one if there is none. */
  | { kind: 'crate' }
  | { kind: 'player'; agent: string }
  | { kind: 'takeOver'; npc: number }
);

export interface Tick {
  /** From the project last sent, if it has been edited since. */
  delta: Delta | null;
  sceneId: number;
  interactions: Interaction[];
  steering: Point;
  /** The player's faction. Null leaves an NPC its own, and gives one that has none the likeliest. */
  playsFor: string | null;
  chosenId: number | null;
  seconds: number;
}

type CopiedField =
  'id' | 'name' | 'agent' | 'radius' | 'scene' | 'position' | 'heading' | 'goal' | 'route' | 'progress';

type PoseField = 'objectType' | 'animation' | 'animationStart' | 'velocity';

export interface NpcSnapshot
  extends Pick<Npc, CopiedField | PoseField | 'behaviour' | 'state' | 'activity' | 'unitRole' | 'faction'> {
  unit: string;
  /** The id of the NPC that it rides in or is carried by. */
  carrier: number | null;
}

export interface LogEntry {
  id: number;
  time: number;
  kind: 'order' | 'state' | 'event';
  /** An NPC's name, or a unit's. */
  who: string;
  text: string;
  /** Why an order was refused, or what went wrong. */
  error?: string;
  npc?: number;
  behaviour?: string;
  /** An index into the behaviour's. */
  transition?: number;
}

export interface Crate extends Point {
  /** Half its side. */
  half: number;
}

/** The result of an interaction, shown where it was made. */
export interface Outcome {
  at: Point;
  refusal: string | null;
}

export interface Snapshot {
  sceneId: number;
  time: number;
  hour: number;
  /** The NPCs of all scenes. Only those in view include their routes. */
  npcs: NpcSnapshot[];
  playerId: number | null;
  /** The player's faction, or the one that a new player would get. */
  playsFor: string;
  openDoors: number[];
  /** The doors whose types have a sprite sheet, with the clips that they play. */
  actors: Actor[];
  crates: Crate[];
  /** The values of the selected NPC. */
  values: [string, Value][];
  statuses: string[];
  /** Since the last snapshot. */
  entries: LogEntry[];
  outcome: Outcome | null;
}

export const nameOf = ({ name, agent, id }: Pick<Npc, 'name' | 'agent' | 'id'>) => name || `${agent} ${id}`;

export const isOnCrate = ({ x, y, half }: Crate, at: Point) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= half;
