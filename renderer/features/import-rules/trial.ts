// Tries rules on a survey, so that the dialog can answer at once where an import would take seconds.
import { InputError } from '../../../core/errors.ts';
import { ImportContext } from '../../../core/formats/importing/context.ts';
import { type Match, Rule, winnerOf } from '../../../core/formats/importing/rules/rule.ts';
import { ldtkNotes } from '../../../core/formats/importing/rules/subjects.ts';
import type { Sighting } from '../../../core/formats/importing/survey/sightings.ts';
import type { Survey } from '../../../core/formats/importing/survey/survey.ts';
import { foldName, stemOf } from '../../../core/formats/paths.ts';
import { counted } from '../../../core/formats/text.ts';
import type { ImportRule } from '../../../core/scene/import-rules.ts';
import { isDefault } from '../../../core/scene/kinds/field.ts';
import { KINDS, type KindName, type Role, valuesOf } from '../../../core/scene/kinds/kinds.ts';

export interface Trial {
  source: ImportRule;
  /** Why the rule cannot be used, if it cannot. */
  fault?: string;
  matches: Map<Sighting, Match>;
}

function tryRule(source: ImportRule, { sightings }: Survey): Trial {
  const matches = new Map<Sighting, Match>();
  try {
    const rule = new Rule(source, 1);
    for (const sighting of sightings) {
      const captures = rule.match(sighting.subject);
      if (captures) matches.set(sighting, { rule, captures, subject: sighting.subject });
    }
    return { source, matches };
  } catch (error) {
    if (error instanceof InputError) return { source, matches, fault: error.message };
    throw error;
  }
}

/** Returns a function that tries a rule, once however often it is asked. */
export function trialsOn(survey: Survey): (rule: ImportRule) => Trial {
  const trials = new WeakMap<ImportRule, Trial>();
  return (rule) => {
    const trial = trials.get(rule) ?? tryRule(rule, survey);
    trials.set(rule, trial);
    return trial;
  };
}

export function decidingMatch(trials: readonly Trial[], sighting: Sighting): Match | undefined {
  return winnerOf(trials.flatMap(({ matches }) => matches.get(sighting) ?? []));
}

export function kindUnder(trials: readonly Trial[], sighting: Sighting): KindName {
  return decidingMatch(trials, sighting)?.rule.kind ?? sighting.kind;
}

const NO_FILES = { read: () => null, list: () => [] };

function describeFields(role: Role): string {
  const shown = Object.entries(KINDS[role.kind].fields).filter(
    ([name, field]) => !isDefault(field, valuesOf(role)[name]) && field.type !== 'list' && name !== 'area',
  );
  return shown.map(([name]) => `${name} ${valuesOf(role)[name]}`).join(', ');
}

/** Gives the rule's fields to all that it catches. Returns the first one's values, and what went wrong. */
export function inspect(
  { source, fault, matches }: Trial,
  { scenes }: Survey,
): { example: string; warnings: string[] } {
  if (fault || !matches.size) return { example: '', warnings: [] };
  const { rules } = new ImportContext(NO_FILES, '', [source]);
  const warnings = new Set<string>();
  const roles = [...matches.keys()].flatMap(({ subject, object }) => {
    const match = rules.decide(subject);
    const warn = (warning: string) => warnings.add(warning.replace(/^rule 1: /, ''));
    return match ? rules.roleOf(match, object?.shape.kind ?? 'rectangle', warn) : [];
  });
  for (const warning of rules.warnings()) warnings.add(warning.replace(/^Rule 1/, 'It'));
  const names = new Set(scenes.flatMap((scene) => [foldName(scene.name), ldtkNotes(scene)?.iid]));
  const isKnown = (scene: string) => !scene || names.has(foldName(scene)) || names.has(foldName(stemOf(scene)));
  const astray = roles.flatMap((role) => (role.kind === 'teleport' && !isKnown(String(role.scene)) ? role.scene : []));
  if (astray.length) {
    const lead = astray.length === 1 ? 'leads' : 'lead';
    warnings.add(`${counted(astray.length, 'teleport')} ${lead} out of these maps, such as to "${astray[0]}".`);
  }
  return { example: roles.map(describeFields).find(Boolean) ?? '', warnings: [...warnings] };
}
