// Turns a call in a behaviour into the built-in or the game's function that it names.
import type { Argument, Call, Signature } from '../../scene/npcs/behaviours.ts';
import { argumentsFor } from '../../scene/npcs/calls.ts';
import type { Actor } from '../actor.ts';
import type { GameCall } from '../types.ts';

type Arguments = Record<string, Argument>;

/** Calls never change, so each has its defaults filled in once. */
const filled = new WeakMap<Call, Arguments>();

export function builtIn<Result>(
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
export function ofGame<Result>(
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
