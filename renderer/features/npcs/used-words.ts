// Words that need no definition, such as a key or an event. Forms suggest those that the project uses.
import { npcRulesOf, type Parameter, type WordParameter } from '../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { WordKind } from '../../../core/scene/references/reference.ts';
import { wordUses } from '../../../core/scene/references/words.ts';
import type { Suggest } from '../../kernel/controls/Suggestions.tsx';
import { activityNames, everyWithRole, namesOf, sorted } from './known-names.ts';

/** What the simulation itself sends. */
const BUILT_IN_EVENTS = ['trap', 'boarded', 'carried', 'dropped'];

/** The words of a kind that the project uses, and those that it defines. */
const suggesting =
  (kind: WordKind, defined: (project: Project) => string[] = () => []): Suggest =>
  (project) =>
    sorted([...wordUses(project, kind).map(({ word }) => word), ...defined(project)]);

function definedValues(project: Project): string[] {
  const { behaviours, units } = npcRulesOf(project);
  return [
    ...behaviours.flatMap(({ values }) => namesOf(values)),
    ...units.flatMap(({ values }) => values.map(({ name }) => `unit.${name}`)),
    ...everyWithRole(project, 'spawn').flatMap(({ properties }) => namesOf(properties)),
  ];
}

const definedEvents = (project: Project) => [
  ...BUILT_IN_EVENTS,
  ...npcRulesOf(project).units.flatMap(({ orders }) => namesOf(orders)),
];

export const WORD_SUGGESTIONS: Partial<Record<WordKind, Suggest>> = {
  key: suggesting('key'),
  tag: suggesting('tag'),
  status: suggesting('status'),
  role: suggesting('role'),
  value: suggesting('value', definedValues),
  event: suggesting('event', definedEvents),
  activity: activityNames,
};

export const spawnNames = (project: Project) => sorted(namesOf(everyWithRole(project, 'spawn')));

export function suggestionsFor(parameter: Parameter | WordParameter): Suggest | undefined {
  return 'of' in parameter ? WORD_SUGGESTIONS[parameter.of] : undefined;
}
