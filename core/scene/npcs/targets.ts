/** What an action or a condition can be aimed at. One that is `named` is written `kind:name`, and the others `kind`. */
export const TARGET_KINDS = [
  { kind: 'self', label: 'Itself', named: false },
  { kind: 'target', label: 'Its remembered target', named: false },
  { kind: 'order', label: "The last order's target", named: false },
  { kind: 'sender', label: "The last event's sender", named: false },
  { kind: 'home', label: 'Where it spawned', named: false },
  { kind: 'carrier', label: 'Its vehicle or carrier', named: false },
  { kind: 'load', label: 'The first NPC that it carries', named: false },
  { kind: 'hostile', label: 'The nearest hostile NPC', named: false },
  { kind: 'npc', label: 'The nearest NPC called', named: true },
  { kind: 'role', label: 'The nearest of its unit with the role', named: true },
  { kind: 'status', label: 'The nearest NPC with the status', named: true },
  { kind: 'faction', label: 'The nearest NPC of the faction', named: true },
  { kind: 'waypoint', label: 'The waypoint', named: true },
  { kind: 'object', label: 'The object', named: true },
] as const;

export interface TargetName {
  kind: (typeof TARGET_KINDS)[number]['kind'];
  /** '' for a kind that takes none. */
  name: string;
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
