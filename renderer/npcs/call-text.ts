import type { Call, Condition, Signature } from '../../core/scene/npcs/behaviours.ts';
import { argumentsFor } from '../../core/scene/npcs/calls.ts';
import { parseTarget } from '../../core/scene/npcs/targets.ts';
import { type ArgumentsOf, type CONDITIONS, INSTANT_ACTIONS } from '../../core/scene/npcs/vocabulary.ts';

type Name = (typeof CONDITIONS)[number]['name'];
type Phrase<Of> = (given: Record<keyof ArgumentsOf<typeof CONDITIONS, Of>, string>) => string;

const PHRASES: Record<string, ((given: Record<string, string>) => string) | undefined> = {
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

/** A named target goes by its name alone. */
const targetText = (text: string) => parseTarget(text)?.name || text;

/** Short enough for an edge of a graph. */
export function conditionsText(conditions: readonly Condition[], signatures: readonly Signature[]): string {
  const texts = conditions.map((call) => {
    const signature = signatures.find(({ name }) => name === call.name);
    if (!signature) return `${call.name} (missing)`;
    const given = Object.entries(argumentsFor(signature, call)).map(([key, argument]) => [
      key,
      key === 'target' ? targetText(String(argument)) : String(argument),
    ]);
    const phrase = Object.hasOwn(PHRASES, call.name) ? PHRASES[call.name] : undefined;
    const text = phrase?.(Object.fromEntries(given)) ?? (signature.label || call.name).toLowerCase();
    return call.not ? `not ${text}`.replace('not sees', 'cannot see').replace(/^not (.*)\bis /, '$1is not ') : text;
  });
  return texts.join(' and ') || 'always';
}

/** A box has room for few, so those that take time come first: they say most about a state. */
export function actionsText(actions: readonly Call[], signatures: readonly Signature[]): string {
  const isInstant = (call: Call) => INSTANT_ACTIONS.some(({ name }) => name === call.name);
  const labels = actions
    .toSorted((a, b) => Number(isInstant(a)) - Number(isInstant(b)))
    .map((call) => signatures.find(({ name }) => name === call.name)?.label || call.name);
  return [...new Set(labels)].join(', ') || 'Does nothing';
}
