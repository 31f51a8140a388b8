// Binds a call in a behaviour to the function that it names: a built-in one, or one of the game's.

import type { Argument, Call, Signature } from '../../scene/npcs/behaviours.ts';
import { argumentsFor } from '../../scene/npcs/calls.ts';
import { parseTarget } from '../../scene/npcs/targets.ts';
import type { LiveNpc } from '../live-npc.ts';
import type { Argument as GameArgument, GameCall } from '../types.ts';
import { targetText } from './targets.ts';

type Arguments = Record<string, Argument>;

/** Calls never change, so each has its defaults filled in once. */
const filled = new WeakMap<Call, Arguments>();

export function bindBuiltIn<Result>(
  functions: Record<string, (npc: LiveNpc, given: never) => Result>,
  signatures: readonly Signature[],
  call: Call,
): ((npc: LiveNpc) => Result) | null {
  const signature = signatures.find(({ name }) => name === call.name);
  if (!signature) return null;
  const given = filled.get(call) ?? argumentsFor(signature, call);
  filled.set(call, given);
  // The cast is safe: `argumentsFor` follows the same signature that gives the function its type.
  return (npc) => functions[call.name](npc, given as never);
}

function withNames(npc: LiveNpc, argument: Argument): GameArgument {
  if (!Array.isArray(argument)) return typeof argument === 'object' ? targetText(npc, argument) : argument;
  return argument.map((stop) => (typeof stop === 'string' ? stop : (parseTarget(targetText(npc, stop))?.name ?? '')));
}

/** Returns null and reports a problem if the game has not registered the function. */
export function bindGameFunction<Result>(
  npc: LiveNpc,
  noun: string,
  functions: Readonly<Record<string, (call: GameCall) => Result>> = {},
  declared: readonly Signature[],
  call: Call,
): (() => Result) | null {
  const { simulation, blackboard } = npc;
  const signature = declared.find(({ name }) => name === call.name);
  if (!Object.hasOwn(functions, call.name)) {
    blackboard.reportMissing(
      `the ${noun} "${call.name}", which ${signature ? 'the game has not registered' : 'does not exist'}`,
    );
    return null;
  }
  const entries = Object.entries(signature ? argumentsFor(signature, call) : call.arguments);
  const given = Object.fromEntries(entries.map(([name, argument]) => [name, withNames(npc, argument)]));
  const random = () => simulation.random();
  return () => functions[call.name]({ npc, simulation, arguments: given, seconds: blackboard.seconds, random });
}
