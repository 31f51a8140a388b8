import { InputError, unknownName } from '../../../errors.ts';
import type { ImportRule } from '../../../scene/import-rules.ts';
import type { ElementField, Field, FieldValue, FieldValues } from '../../../scene/kinds/field.ts';
import { fitsShape, KINDS, newRole, type Role } from '../../../scene/kinds/kinds.ts';
import type { Shape } from '../../../scene/objects.ts';
import type { Project } from '../../../scene/project.ts';
import { NO_OBJECT } from '../../../scene/properties.ts';
import { foldName } from '../../paths.ts';
import { parseField, readFields } from './fields.ts';
import { fillTemplate, placeholdersIn } from './pattern.ts';
import { compileRules, type Match, matchesOf, type Rule, winnerOf } from './rule.ts';
import { printRule } from './rules-file.ts';
import type { PropertyText, Subject } from './subjects.ts';

/** The part of an import that rules work on. */
interface RuleTarget {
  readonly project: Project;
  areaId(name: string): number;
}

type Warn = (warning: string) => void;

/** A message lists no more names than a person would read. */
const MOST_NAMES_LISTED = 20;

function propertyOf({ properties = [], tile }: Subject, name: string): PropertyText | undefined {
  return [...properties, ...(tile?.properties ?? [])].find((each) => foldName(each.name.trim()) === name);
}

/** An LDtk reference to another level gives both the scene and the target, by ids that `respellTeleports` knows. */
function farTarget({ rule: { source }, subject }: Match): FieldValues {
  const [name] = placeholdersIn(String(source.target ?? ''));
  const [scene, target] = ['leveliid', 'entityiid'].map((member) => propertyOf(subject, `${name}.${member}`)?.text);
  return scene && target ? { scene, target } : {};
}

/** The rules of one import. It keeps track of those that had no effect. */
export class RuleSet {
  readonly rules: readonly Rule[];
  private readonly matched = new Set<Rule>();
  /** For each rule, whether each `{name}` of its fields has had a value yet. */
  private readonly filled = new Map<Rule, Map<string, boolean>>();
  private readonly met = { layer: new Set<string>(), class: new Set<string>() };

  constructor(
    rules: readonly ImportRule[],
    private readonly target: RuleTarget,
  ) {
    this.rules = compileRules(rules);
  }

  /** The rule that decides for something that lies in a map. */
  decide(subject: Subject): Match | undefined {
    if (subject.layer) this.met.layer.add(subject.layer);
    if (subject.className) this.met.class.add(subject.className);
    const matches = matchesOf(this.rules, subject);
    for (const { rule } of matches) this.matched.add(rule);
    return winnerOf(matches);
  }

  /** As `decide`, for something that may lie in no map. */
  foresee(subject: Subject): Match | undefined {
    return winnerOf(matchesOf(this.rules, subject));
  }

  /** A field whose text has a fault keeps its default. */
  roleOf(match: Match, shape: Shape['kind'], warn: Warn): Role {
    const { kind, number, source, isForWholeLayer } = match.rule;
    const tell = (fault: string) => warn(`rule ${number}: ${fault}`);
    if (kind !== 'collider' && !fitsShape(kind, shape)) {
      // A layer of areas may also hold labels and marks.
      if (!isForWholeLayer) tell(`The kind "${kind}" means nothing on a ${shape}, so this one has no effect.`);
      return { kind: 'none' };
    }
    const values = readFields(KINDS[kind].fields, source, (field, key, template) => {
      try {
        return this.readField(match, field, key, template);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        tell(error.message);
        return undefined;
      }
    });
    if (!values) tell('It is given no area type, so it has no effect on navigation.');
    return values ? newRole(kind, { ...values, ...farTarget(match) }) : { kind: 'none' };
  }

  private readField({ rule, captures, subject }: Match, field: Field, key: string, template: string) {
    const filled = this.filled.get(rule) ?? new Map<string, boolean>();
    this.filled.set(rule, filled);
    const text = fillTemplate(template, (name) => {
      const found = captures.get(name) ?? propertyOf(subject, name)?.text;
      filled.set(name, found !== undefined || !!filled.get(name));
      return found;
    })?.trim();
    if (!text) return undefined;
    if (field.type === 'element') return this.readElement(field, text);
    const objectId = field.type === 'object' ? propertyOf(subject, placeholdersIn(template)[0])?.objectId : undefined;
    return objectId === NO_OBJECT ? undefined : (objectId ?? parseField(field, key, text));
  }

  /** Scenes and the NPCs' elements stay names, which are bound once the whole project is known. */
  private readElement({ of }: ElementField, name: string): FieldValue {
    if (of === 'areaType') return this.target.areaId(name);
    const { surfaces, agentTypes } = this.target.project;
    const isNamed = (each: { name: string }) => foldName(each.name) === foldName(name);
    if (of !== 'surface') return (of === 'agentType' && agentTypes.find(isNamed)?.name) || name;
    const surface = surfaces.find(isNamed);
    if (surface) return surface.id;
    const known = surfaces.map((each) => each.name);
    throw unknownName('surface', name, known);
  }

  private hintFor({ source }: Rule): string {
    const condition = source.class === undefined ? 'layer' : 'class';
    if (source[condition] === undefined || !this.met[condition].size) return '';
    const names = [...this.met[condition]].map((name) => `"${name}"`);
    const listed = names.length > MOST_NAMES_LISTED ? [...names.slice(0, MOST_NAMES_LISTED), '…'] : names;
    return ` The ${condition === 'class' ? 'classes' : 'layers'} are ${listed.join(', ')}.`;
  }

  /** A sentence for each rule that matched nothing, and for each `{name}` that nothing had a value for. */
  warnings(): string[] {
    return this.rules.flatMap((rule) => {
      const title = `Rule ${rule.number}`;
      if (!this.matched.has(rule)) {
        return `${title} had no effect, since nothing matches ${printRule(rule.source)}.${this.hintFor(rule)}`;
      }
      const lacking = [...(this.filled.get(rule) ?? [])].filter(([, isFilled]) => !isFilled);
      return lacking.map(([name]) => `${title} uses {${name}}, but nothing that it matches has that property.`);
    });
  }
}
