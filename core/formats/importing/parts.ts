import { InputError, unknownName } from '../../errors.ts';
import type { ImportRule } from '../../scene/project.ts';
import { foldName } from '../paths.ts';

export type Treatment = Pick<ImportRule, 'treatAs' | 'area'>;

export const AS_SOLID: Treatment = { treatAs: 'solid' };
export const AS_NOTHING: Treatment = { treatAs: 'nothing' };

/** Something in a map that the user may call solid or an area. As it stands, it is the rule that would keep it so. */
export interface ImportedPart extends ImportRule {
  /** The cells, objects or entities that it has, over all scenes. */
  count: number;
  /** Whether a rule decided, rather than the conventions. */
  chosen: boolean;
}

/** Whether the conventions make all that is on a layer of this name solid. */
export function isSolidLayerName(name: string): boolean {
  return /^(collision|collider|solid|obstacle)s?$/i.test(name.trim());
}

const NOUNS = { layer: 'layer', tile: 'tile', intgrid: 'IntGrid value', entity: 'entity type' };
/** A message lists no more names than a person would read. */
const MOST_NAMES_LISTED = 20;

const keyOf = (part: ImportRule['part'], name: string) => `${part} ${foldName(name.trim())}`;

/** Applies the user's rules to a map's parts, and keeps the tally for the report. Names match in any letter case. */
export class PartChooser {
  private readonly rules = new Map<string, ImportRule>();
  private readonly seen = new Map<string, ImportedPart>();

  constructor(rules: readonly ImportRule[]) {
    for (const rule of rules) {
      if (rule.treatAs === 'area' && !rule.area?.trim()) {
        throw new InputError(`The ${NOUNS[rule.part]} "${rule.name}" is to be an area, but no area type is named.`);
      }
      this.rules.set(keyOf(rule.part, rule.name), rule);
    }
  }

  /** The user's word on a part, if any. */
  ruleFor(part: ImportRule['part'], name: string): Treatment | undefined {
    return this.rules.get(keyOf(part, name));
  }

  /** Lists a part in the report and says how to treat it. Counts add up over calls with the same name. */
  decide(part: ImportRule['part'], name: string, count: number, byConvention: Treatment): Treatment {
    const rule = this.ruleFor(part, name);
    const { treatAs, area } = rule ?? byConvention;
    const treatment = treatAs === 'area' ? { treatAs, area } : { treatAs };
    const earlier = this.seen.get(keyOf(part, name));
    const listed = earlier && earlier.treatAs !== 'nothing' ? earlier : { part, name, ...treatment, chosen: !!rule };
    this.seen.set(keyOf(part, name), { ...listed, count: count + (earlier?.count ?? 0) });
    return treatment;
  }

  /** In the order met. */
  parts(): ImportedPart[] {
    return [...this.seen.values()];
  }

  /** A sentence for each rule that names nothing in the map. */
  unmatchedRules(): string[] {
    const unmatched = [...this.rules].filter(([key]) => !this.seen.has(key));
    return unmatched.map(([, { part, name }]) => {
      const known = this.parts().flatMap((each) => (each.part === part ? [each.name] : []));
      const listed = known.length > MOST_NAMES_LISTED ? [...known.slice(0, MOST_NAMES_LISTED), '…'] : known;
      return `A choice had no effect. ${unknownName(NOUNS[part], name, listed).message}`;
    });
  }
}
