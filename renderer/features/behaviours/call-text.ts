import { type Call, type Condition, npcRulesOf, type Signature } from '../../../core/scene/npcs/behaviours.ts';
import { argumentsFor, conditionsOf } from '../../../core/scene/npcs/calls.ts';
import { parseTarget } from '../../../core/scene/npcs/targets.ts';
import { type ArgumentsOf, type CONDITIONS, INSTANT_ACTIONS } from '../../../core/scene/npcs/vocabulary.ts';
import type { Project } from '../../../core/scene/project.ts';
import { mapArgument } from '../../../core/scene/references/in-rules.ts';
import { objectNamesIn, spellElements, spellTargets } from '../../../core/scene/references/names.ts';

type Name = (typeof CONDITIONS)[number]['name'];
type Phrase<Of> = (given: Record<keyof ArgumentsOf<typeof CONDITIONS, Of>, string>) => string;
type Phrases = Record<string, ((given: Record<string, string>) => string) | undefined>;

const PHRASES: Phrases = {
  timer: ({ seconds }) => `after ${seconds} s`,
  timeOfDay: ({ from, to }) => `from ${from} to ${to} h`,
  near: ({ target, within }) => `${target} within ${within}`,
  sees: ({ target }) => `sees ${target}`,
  exists: ({ target }) => `${target} exists`,
  onArea: ({ area }) => `on ${area}`,
  value: ({ name, is, value }) => `${name} ${is} ${value}`,
  hasStatus: ({ target, status }) => `${target === 'self' ? '' : `${target} `}is ${status}`,
  hasRole: ({ role }) => `is ${role}`,
  carries: ({ count }) => `carries ${count}`,
  chance: ({ chance }) => `${Math.round(Number(chance) * 100)}% chance`,
  event: ({ event }) => (event ? `hears “${event}”` : 'needs an event name'),
} satisfies { [Of in Name]?: Phrase<Of> };

/** For conditions that read badly after a plain "not". */
const NEGATED_PHRASES: Phrases = {
  near: ({ target, within }) => `${target} not within ${within}`,
  sees: ({ target }) => `cannot see ${target}`,
  exists: ({ target }) => `no ${target}`,
  hasStatus: ({ target, status }) => `${target === 'self' ? '' : `${target} `}is not ${status}`,
  hasRole: ({ role }) => `is not ${role}`,
  carries: ({ count }) => (count === '1' ? 'carries nothing' : `carries under ${count}`),
  noRoute: () => 'has a route',
  event: ({ event }) => `does not hear “${event}”`,
} satisfies { [Of in Name]?: Phrase<Of> };

/** A named target is shown as just its name. */
const targetText = (text: string) => parseTarget(text)?.name || text;

/** Short enough for an edge of a graph. */
export function conditionsText(conditions: readonly Condition[], project: Project): string {
  const signatures = conditionsOf(npcRulesOf(project));
  const speller = { ...spellElements(project), ...spellTargets(objectNamesIn(project)) };
  const texts = conditions.map((call) => {
    const signature = signatures.find(({ name }) => name === call.name);
    if (!signature) return `${call.name} (missing)`;
    const filled = argumentsFor(signature, call);
    const given = signature.parameters.map((parameter) => {
      const text = String(mapArgument(filled[parameter.name], parameter, speller, { kind: 'signature' }));
      return [parameter.name, parameter.name === 'target' ? targetText(text) : text];
    });
    const say = (phrases: Phrases) =>
      Object.hasOwn(phrases, call.name) ? phrases[call.name]?.(Object.fromEntries(given)) : undefined;
    const text = say(PHRASES) ?? (signature.label || call.name).toLowerCase();
    return call.not ? (say(NEGATED_PHRASES) ?? `not ${text}`) : text;
  });
  return texts.join(' and ') || 'always';
}

/** Only a few actions fit in a node. Actions that take time come first, because they say most about a state. */
export function actionsText(actions: readonly Call[], signatures: readonly Signature[]): string {
  const isInstant = (call: Call) => INSTANT_ACTIONS.some(({ name }) => name === call.name);
  const labels = actions
    .toSorted((a, b) => Number(isInstant(a)) - Number(isInstant(b)))
    .map((call) => signatures.find(({ name }) => name === call.name)?.label || call.name);
  return [...new Set(labels)].join(', ') || 'Does nothing';
}
