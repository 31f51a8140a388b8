// Turns a call in a behaviour into the built-in or the game's function that it names.
import type { Argument, Call, Signature } from '../../scene/npcs/behaviours.ts';
import { argumentsFor } from '../../scene/npcs/calls.ts';
import { ACTIONS, CONDITIONS } from '../../scene/npcs/vocabulary.ts';
import type { Actor } from '../actor.ts';
import type { GameCall } from '../types.ts';
import { PERFORMERS } from './actions.ts';
import { JUDGES } from './conditions.ts';
import type { Task } from './tasks.ts';

type Arguments = Record<string, Argument>;

/** Calls never change, so each has its defaults filled in once. */
const filled = new WeakMap<Call, Arguments>();

function builtIn<Result>(
  functions: Record<string, (actor: Actor, given: never) => Result>,
  signatures: readonly Signature[],
  call: Call,
): ((actor: Actor) => Result) | null {
  const signature = signatures.find(({ name }) => name === call.name);
  if (!signature) return null;
  const given = filled.get(call) ?? argumentsFor(signature, call);
  filled.set(call, given);
  // Sound because each argument now has the kind that the table gives it, and the table types the function.
  return (actor) => functions[call.name](actor, given as never);
}

/** Null, with a complaint, if the game has not registered it. */
function ofGame<Result>(
  actor: Actor,
  noun: string,
  functions: Readonly<Record<string, (call: GameCall) => Result>> = {},
  declared: readonly Signature[],
  call: Call,
): (() => Result) | null {
  const { cast, mind } = actor;
  const signature = declared.find(({ name }) => name === call.name);
  if (!Object.hasOwn(functions, call.name)) {
    mind.complain(`the ${noun} "${call.name}", which ${signature ? 'the game has not registered' : 'does not exist'}`);
    return null;
  }
  const given = signature ? argumentsFor(signature, call) : call.arguments;
  const random = () => cast.random();
  return () => functions[call.name]({ npc: actor, simulation: cast, arguments: given, seconds: mind.seconds, random });
}

/** An action that is missing is passed over. */
export function* perform(actor: Actor, call: Call): Task {
  const own = builtIn(PERFORMERS, ACTIONS, call);
  if (own) return yield* own(actor) ?? [];
  const { options, rules } = actor.cast;
  const games = ofGame(actor, 'action', options.actions, rules.gameActions, call);
  while (games?.() === false) yield;
}

/** A condition that is missing fails. */
export function judge(actor: Actor, call: Call): boolean {
  const own = builtIn(JUDGES, CONDITIONS, call);
  if (own) return own(actor);
  const { options, rules } = actor.cast;
  return Boolean(ofGame(actor, 'condition', options.conditions, rules.gameConditions, call)?.());
}
