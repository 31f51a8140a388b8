import { InputError } from '../../../errors.ts';
import { CONDITIONS, type Condition, type ImportRule } from '../../../scene/import-rules.ts';
import { KINDS, type KindName } from '../../../scene/kinds/kinds.ts';
import { wrongValue } from '../../syntax/fields.ts';
import { within } from '../../text.ts';
import { checkFields, kindOf } from './fields.ts';
import { type Captures, Pattern } from './pattern.ts';
import type { PropertyText, Subject } from './subjects.ts';

function readPatterns(rule: ImportRule): Partial<Record<Condition, Pattern>> {
  const given = CONDITIONS.flatMap((name) => {
    const pattern = rule[name];
    if (pattern === undefined) return [];
    if (typeof pattern === 'object') throw wrongValue(name, 'text', pattern);
    return [[name, within(`"${name}"`, () => new Pattern(String(pattern)))] as const];
  });
  const patterns: Partial<Record<Condition, Pattern>> = Object.fromEntries(given);
  if (patterns.value && !patterns.property && !patterns.tileProperty) {
    throw new InputError('"value" needs a "property" or a "tileProperty" beside it.');
  }
  if (given.length) return patterns;
  throw new InputError(`It has no condition. Give it any of ${CONDITIONS.join(', ')}.`);
}

function checkDestination(rule: ImportRule): void {
  const isGiven = (key: string) => (rule[key] ?? '') !== '';
  const ways = [['target'], ['x', 'y'], ['column', 'row']].filter((keys) => keys.some(isGiven));
  if (ways.length > 1 || ways[0]?.every(isGiven) === false) {
    throw new InputError('A teleport leads to one of these: a "target", "x" and "y", or a "column" and a "row".');
  }
}

function firstMatch<T>(candidates: readonly T[], match: (candidate: T) => Captures | null): Captures | null {
  for (const candidate of candidates) {
    const captures = match(candidate);
    if (captures) return captures;
  }
  return null;
}

/** With no pattern for the value, a property that is false does not count. */
function matchProperty(properties: readonly PropertyText[] = [], name: Pattern, value?: Pattern): Captures | null {
  return firstMatch(properties, (property) => {
    const ofName = name.match(property.name);
    if (!ofName || !value) return property.text.trim().toLowerCase() === 'false' ? null : ofName;
    const ofValue = value.match(property.text);
    return ofValue && new Map([...ofName, ...ofValue]);
  });
}

/** A rule that is known to be sound, and can be tested on subjects. */
export class Rule {
  readonly kind: KindName;
  /** Whether `layer` is its only condition. */
  readonly isForWholeLayer: boolean;
  private readonly patterns: Partial<Record<Condition, Pattern>>;

  /** Throws an InputError with the cause. `number` counts from 1. */
  constructor(
    readonly source: ImportRule,
    readonly number: number,
  ) {
    this.kind = kindOf(source);
    checkFields(KINDS[this.kind].fields, source, [...CONDITIONS, 'is', 'keepOwn']);
    this.patterns = readPatterns(source);
    if (this.kind === 'teleport') checkDestination(source);
    this.isForWholeLayer = Object.keys(this.patterns).join() === 'layer';
  }

  /** Empty cells must be asked for by their number, and a rule with `keepOwn` stays at the level that it names. */
  private reaches({ kind, tile, hasOwnRole, showsIntGrid }: Subject): boolean {
    const { keepOwn, intGrid } = this.source;
    if (tile?.intGrid) return tile.intGrid.value !== 0 || String(intGrid).trim() === '0';
    if (showsIntGrid && this.isForWholeLayer) return false;
    if (!keepOwn) return true;
    if (this.isForWholeLayer) return kind !== 'tile' && !hasOwnRole;
    return (kind === 'object') === Boolean(this.patterns.class ?? this.patterns.property);
  }

  private matchCondition(condition: Condition, pattern: Pattern, subject: Subject): Captures | null {
    const { tile, layer, className } = subject;
    const anyOf = (...texts: (string | undefined)[]) =>
      firstMatch(texts, (text) => (text === undefined ? null : pattern.match(text)));
    const { property, value } = this.patterns;
    switch (condition) {
      case 'layer':
        return anyOf(layer);
      case 'class':
        return anyOf(className || undefined);
      case 'property':
        return matchProperty(subject.properties, pattern, value);
      case 'tileProperty':
        return matchProperty(tile?.properties, pattern, property ? undefined : value);
      case 'intGrid':
        return anyOf(tile?.intGrid?.value.toString(), tile?.intGrid?.name || undefined);
      case 'tile':
        return anyOf(tile?.name, tile?.className || undefined);
      case 'value':
        return new Map();
    }
  }

  /** What its patterns caught, or null if it does not apply. */
  match(subject: Subject): Captures | null {
    if (!this.reaches(subject)) return null;
    let all: [string, string][] = [];
    for (const condition of CONDITIONS) {
      const pattern = this.patterns[condition];
      const captures = pattern && this.matchCondition(condition, pattern, subject);
      if (captures === null) return null;
      if (captures?.size) all = [...all, ...captures];
    }
    return new Map(all);
  }
}

export function compileRules(rules: readonly ImportRule[]): Rule[] {
  return rules.map((rule, index) => within(`rule ${index + 1}`, () => new Rule(rule, index + 1)));
}

export interface Match {
  rule: Rule;
  captures: Captures;
  subject: Subject;
}

/** All that apply, in the rules' order. */
export function matchesOf(rules: readonly Rule[], subject: Subject): Match[] {
  return rules.flatMap((rule) => {
    const captures = rule.match(subject);
    return captures ? { rule, captures, subject } : [];
  });
}

/** The last, except that a layer's rule with `keepOwn` gives way to one that names a class, a tile or a value. */
export function winnerOf(matches: readonly Match[]): Match | undefined {
  const last = matches.at(-1);
  const givesWay = last?.rule.source.keepOwn && last.rule.isForWholeLayer;
  return givesWay ? (matches.findLast(({ rule }) => !rule.isForWholeLayer) ?? last) : last;
}
