import type { ObjectAddress } from '../references/reference.ts';

/**
 * What an action or a condition can be aimed at. One that is `named` is written `kind:name`, and the others `kind`.
 * Of several NPCs that fit, it is the nearest. The labels are short enough for a narrow field.
 */
export const TARGET_KINDS = [
  { kind: 'self', label: 'Itself', named: false },
  { kind: 'target', label: 'Its target', named: false },
  { kind: 'order', label: "Order's target", named: false },
  { kind: 'sender', label: "Event's sender", named: false },
  { kind: 'home', label: 'Its spawn', named: false },
  { kind: 'carrier', label: 'Its carrier', named: false },
  { kind: 'load', label: 'Its first load', named: false },
  { kind: 'hostile', label: 'Nearest hostile', named: false },
  { kind: 'npc', label: 'NPC by name', named: true },
  { kind: 'role', label: 'NPC by role', named: true },
  { kind: 'status', label: 'NPC by status', named: true },
  { kind: 'faction', label: 'NPC by faction', named: true },
  { kind: 'waypoint', label: 'Waypoint', named: true },
  { kind: 'object', label: 'Object', named: true },
] as const;

export interface TargetName {
  kind: (typeof TARGET_KINDS)[number]['kind'];
  /** '' for a kind that takes none. */
  name: string;
}

/**
 * Scenes share behaviours, so this may list one object for each of several scenes. An NPC takes the object of its own
 * scene, or else the first that exists. For `npc` the objects are spawns, and the NPC of any of them fits.
 */
export interface ObjectTarget {
  kind: 'waypoint' | 'object' | 'npc';
  objects: ObjectAddress[];
}

/** Text is as `parseTarget` reads it. The other forms refer by id. */
export type TargetArgument = string | ObjectTarget | { kind: 'faction'; faction: number };

/** The kind of object that each kind of target leads to. */
export const TARGET_OBJECT_KINDS = { waypoint: 'waypoint', npc: 'spawn', object: undefined } as const;

export function isObjectKind(kind: TargetName['kind']): kind is ObjectTarget['kind'] {
  return kind === 'waypoint' || kind === 'object' || kind === 'npc';
}

/** In a list of waypoints, text is the bare name. */
export function stopAsTarget(stop: TargetArgument): TargetArgument {
  return typeof stop === 'string' ? `waypoint:${stop}` : stop;
}

/** The addresses that an NPC in this scene tries, in order. */
export function addressesFor({ objects }: ObjectTarget, sceneId: number | undefined): ObjectAddress[] {
  const own = objects.find(({ scene }) => scene === sceneId);
  return own ? [own] : objects;
}

/** Null when the text is not a target. */
export function parseTarget(text: string): TargetName | null {
  const colon = text.indexOf(':');
  const [word, name] = colon < 0 ? [text, ''] : [text.slice(0, colon), text.slice(colon + 1)];
  const known = TARGET_KINDS.find(({ kind, named }) => kind === word && named === (name !== ''));
  return known ? { kind: known.kind, name } : null;
}

export function printTarget({ kind, name }: TargetName): string {
  return name ? `${kind}:${name}` : kind;
}
