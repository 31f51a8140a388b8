// What the checks know of the built-in actions and conditions.
import type { Argument, Call } from '../scene/npcs/behaviours.ts';
import { argumentsFor } from '../scene/npcs/calls.ts';
import { ACTIONS, CONDITIONS } from '../scene/npcs/vocabulary.ts';

export type Arguments = Record<string, Argument>;

const ENDLESS_ACTIONS = ['wander', 'follow', 'routine', 'drain'];
const BUILT_INS = [...ACTIONS, ...CONDITIONS];

const signatureOf = (call: Call) => BUILT_INS.find(({ name }) => name === call.name);

export function argumentsOf(call: Call): Arguments {
  const signature = signatureOf(call);
  return signature ? argumentsFor(signature, call) : call.arguments;
}

export const labelOf = (call: Call) => signatureOf(call)?.label ?? call.name;

/** The kind of word that a built-in call needs and is not given. Having no role is something that can be tested. */
export function missingWord(call: Call): string | null {
  const given = argumentsOf(call);
  for (const parameter of signatureOf(call)?.parameters ?? []) {
    if ('of' in parameter && parameter.of !== 'role' && given[parameter.name] === '') return parameter.of;
  }
  return null;
}

export function isEndless(call: Call): boolean {
  return ENDLESS_ACTIONS.includes(call.name) || (call.name === 'patrol' && argumentsOf(call).order !== 'once');
}
