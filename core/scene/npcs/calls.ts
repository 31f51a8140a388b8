import type { Argument, Behaviour, Call, Condition, NpcRules, Parameter, Signature } from './behaviours.ts';
import { parseTarget, type TargetArgument } from './targets.ts';
import { ACTIONS, type ArgumentsOf, CONDITIONS } from './vocabulary.ts';

export type CallKind = 'action' | 'condition';

/** The built-in actions, then the game's. */
export function actionsOf({ gameActions }: NpcRules): Signature[] {
  return [...ACTIONS, ...gameActions];
}

export function conditionsOf({ gameConditions }: NpcRules): Signature[] {
  return [...CONDITIONS, ...gameConditions];
}

/** Every action that the behaviour calls, in its states and its transitions. */
export function actionsIn({ states, transitions }: Behaviour): Call[] {
  return [
    ...states.flatMap(({ enter, update, exit }) => [...enter, ...update, ...exit]),
    ...transitions.flatMap(({ actions }) => actions),
  ];
}

function callOf(name: string, given: object = {}): Call {
  return { name, arguments: Object.fromEntries(Object.entries(given)) };
}

/** A call of a built-in action, for code that builds behaviours. */
export function action<Name extends (typeof ACTIONS)[number]['name']>(
  name: Name,
  given?: Partial<ArgumentsOf<typeof ACTIONS, Name>>,
): Call {
  return callOf(name, given);
}

export function condition<Name extends (typeof CONDITIONS)[number]['name']>(
  name: Name,
  given?: Partial<ArgumentsOf<typeof CONDITIONS, Name>>,
): Condition {
  return callOf(name, given);
}

export function not(test: Condition): Condition {
  return { ...test, not: !test.not };
}

export function isTarget(argument: Argument): argument is TargetArgument {
  if (typeof argument === 'string') return parseTarget(argument) !== null;
  return typeof argument === 'object' && !Array.isArray(argument);
}

/** What the parameter takes, if the argument is not that. */
export function unmetExpectation({ kind, choices = [] }: Parameter, argument: Argument): string | null {
  switch (kind) {
    case 'number':
      return Number.isFinite(argument) ? null : 'a number';
    case 'boolean':
      return typeof argument === 'boolean' ? null : 'true or false';
    case 'value':
      return typeof argument === 'object' ? 'a number, text, true or false' : null;
    case 'choice':
      return choices.some((each) => each === argument) ? null : choices.map((each) => `"${each}"`).join(' or ');
    case 'target':
      return isTarget(argument) ? null : 'a target such as "npc:guard"';
    case 'waypoints':
      return Array.isArray(argument) ? null : 'a list of names';
    case 'tags':
      return Array.isArray(argument) && argument.every((tag) => typeof tag === 'string') ? null : 'a list of names';
    case 'area':
    case 'decisionTree':
      return typeof argument === 'string' || Number.isInteger(argument) ? null : 'an id or a name';
    case 'text':
      return typeof argument === 'string' ? null : 'text';
  }
}

/** The call's arguments, with the default for each that is missing or of the wrong kind. */
export function argumentsFor({ parameters }: Signature, call: Call): Record<string, Argument> {
  const filled = { ...call.arguments };
  for (const parameter of parameters) {
    const isUsable = Object.hasOwn(filled, parameter.name) && !unmetExpectation(parameter, filled[parameter.name]);
    if (!isUsable) filled[parameter.name] = parameter.default;
  }
  return filled;
}
