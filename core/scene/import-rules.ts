import type { Json } from './properties.ts';

/** Each is a pattern. A rule applies where all that it has hold. */
export const CONDITIONS = ['layer', 'class', 'property', 'tileProperty', 'value', 'intGrid', 'tile'] as const;

export type Condition = (typeof CONDITIONS)[number];

/** One of a game's conventions, as a rules file has it: conditions, what the thing `is`, and that kind's fields. */
export interface ImportRule {
  /** `solid`, `nothing` or the name of an object kind. */
  is: string;
  /** Changes only the layer, class or tile that the rule names. A door on a solid layer then stays a door. */
  keepOwn?: boolean;
  [conditionOrField: string]: Json | undefined;
}

/** A choice for one part of a map, as `--solid` and its kin, the library and version 1 projects give it. */
export interface ShortRule {
  part: 'layer' | 'tile' | 'intgrid' | 'entity';
  name: string;
  treatAs: 'solid' | 'area' | 'nothing';
  /** The area type's name, when treated as an area. */
  area?: string;
}

/** A pattern, or a field's text, that stands for exactly this text. */
export const literal = (text: string) => text.replace(/[*{]/g, '{$&}');

function conditionsOf({ part, name }: ShortRule): Record<string, string> {
  if (part !== 'intgrid') return { [part === 'entity' ? 'class' : part]: literal(name) };
  const colon = name.lastIndexOf(':');
  return { ...(colon > 0 && { layer: literal(name.slice(0, colon)) }), intGrid: literal(name.slice(colon + 1)) };
}

export function expandShortRule(short: ShortRule): ImportRule {
  const area = short.treatAs === 'area' ? { area: literal(short.area ?? '') } : {};
  return { ...conditionsOf(short), is: short.treatAs, ...area, keepOwn: true };
}

export function hasSameConditions(a: ImportRule, b: ImportRule): boolean {
  const keyOf = (rule: ImportRule) => JSON.stringify(CONDITIONS.map((name) => rule[name]?.toString().toLowerCase()));
  return keyOf(a) === keyOf(b);
}

/** `added` after `rules`, less those of `rules` that they would outweigh everywhere. */
export function withRules(rules: readonly ImportRule[], added: readonly ImportRule[]): ImportRule[] {
  return [...rules.filter((rule) => !added.some((each) => hasSameConditions(each, rule))), ...added];
}
