// What NPCs do, as plain data.
import type { Point } from '../../geometry/point.ts';
import type { Named, Reference, WordKind } from '../references/reference.ts';
import type { TargetArgument } from './targets.ts';

/** What an NPC or a unit can keep under a name. */
export type Value = number | string | boolean;
/** What a behaviour gives an action or a condition. An area type or a decision tree is a `Reference`. */
export type Argument = Value | TargetArgument | TargetArgument[];

/** One use of an action or a condition. An argument that is left out takes its parameter's default. */
export interface Call {
  name: string;
  arguments: Record<string, Argument>;
}

export interface Condition extends Call {
  /** Holds when the test fails. */
  not?: boolean;
}

export interface State extends Named {
  /** The animation trigger that a game gets on entry, or ''. */
  animation: string;
  /** Run in order, each waiting for the one before it to finish. */
  enter: Call[];
  /** All run side by side. One that has finished starts again. */
  update: Call[];
  exit: Call[];
  /** Its place in the graph editor. */
  x: number;
  y: number;
}

export interface Transition {
  /** '' is every state but `to`. For an order, it is `to` as well. */
  from: Reference;
  to: Reference;
  /** All must hold. */
  conditions: Condition[];
  actions: Call[];
}

/** A value that an NPC or a unit starts with. The rest applies to numbers only. */
export interface ValueDefinition {
  name: string;
  initial: Value;
  /** Lost each second. Below zero, it is gained. */
  drain?: number;
  least?: number;
  most?: number;
}

/** A state machine. It starts in its first state, and takes the first transition that holds. */
export interface Behaviour extends Named {
  states: State[];
  transitions: Transition[];
  values: ValueDefinition[];
  /** The place of "Any state" in the graph editor, once it has been moved. A pack leaves it out. */
  anyState?: Point;
}

export type Decision =
  | { kind: 'question'; conditions: Condition[]; yes: Decision; no: Decision }
  /** Goes to the nearest waypoint that offers the activity, and stays that long before deciding again. */
  | { kind: 'activity'; activity: string; seconds: number };

export interface DecisionTree extends Named {
  root: Decision;
}

export const ORDER_TARGETS = ['none', 'point', 'npc'] as const;

/** An order that a unit accepts, and what makes its target valid. */
export interface OrderType {
  name: string;
  /** An order that takes a point takes an NPC too. */
  target: (typeof ORDER_TARGETS)[number];
  /** Area types, one of which the target must lie on. Any will do when empty. */
  areas: Reference[];
  /** A status that the NPC must have, or ''. */
  status: string;
  /** A role, one of whose members must have a route to the target, or ''. */
  reachableBy: string;
}

/** Its members are the spawns that refer to it. */
export interface UnitDefinition extends Named {
  values: ValueDefinition[];
  orders: OrderType[];
}

/** A faction that only a game's code knows needs no entry: others then give its name. */
export interface Faction extends Named {
  /** Hostility is mutual, whichever side lists it. */
  hostileTo: Reference[];
}

export const PARAMETER_KINDS = [
  'number',
  'boolean',
  'text',
  /** A number, a text or a boolean. */
  'value',
  /** One of the parameter's `choices`. */
  'choice',
  'target',
  'area',
  'decisionTree',
  /** A list, in which text is a waypoint's name. */
  'waypoints',
  'tags',
] as const;

export interface Parameter {
  name: string;
  label: string;
  kind: (typeof PARAMETER_KINDS)[number];
  default: Argument;
  choices?: string[];
}

/** A built-in's text parameter says which words it takes. A game's own may mean anything. */
export interface WordParameter extends Parameter {
  of: WordKind;
}

/** Describes an action or a condition, for the editor's forms and the level checks. */
export interface Signature {
  name: string;
  label: string;
  description: string;
  parameters: (Parameter | WordParameter)[];
}

/** All that a project says about its NPCs, apart from their agent types and where they spawn. */
export interface NpcRules {
  behaviours: Behaviour[];
  decisionTrees: DecisionTree[];
  units: UnitDefinition[];
  factions: Faction[];
  /** What the game registers when it creates a simulation. */
  gameActions: Signature[];
  gameConditions: Signature[];
  /** How long 24 hours take. */
  daySeconds: number;
  startHour: number;
}

export const NO_NPC_RULES: NpcRules = {
  behaviours: [],
  decisionTrees: [],
  units: [],
  factions: [],
  gameActions: [],
  gameConditions: [],
  daySeconds: 600,
  startHour: 6,
};

export function npcRulesOf(project: { npcs?: NpcRules }): NpcRules {
  return project.npcs ?? NO_NPC_RULES;
}

/** In a fixed order, so that the same project gives the same bytes. */
export function sortedArguments(given: Call['arguments']): [string, Argument][] {
  return Object.entries(given).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function newState(id: number, name: string, parts: Partial<State> = {}): State {
  return { id, name, animation: '', enter: [], update: [], exit: [], x: 0, y: 0, ...parts };
}

export function newOrderType(name: string, parts: Partial<OrderType> = {}): OrderType {
  return { name, target: 'point', areas: [], status: '', reachableBy: '', ...parts };
}
