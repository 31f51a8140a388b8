import type { Argument, NpcRules, Parameter, Signature } from '../npcs/behaviours.ts';
import { changeEveryArgument } from './npc-calls.ts';

/** The rules with an area type called by another name. An item has its area's name as a tag, so `inTags` covers those. */
export function withNpcAreaName(rules: NpcRules, oldName: string, name: string, inTags: boolean): NpcRules {
  const renamed = (each: string) => (each === oldName ? name : each);
  const inArgument = (argument: Argument, { kind }: Parameter): Argument => {
    if (kind === 'area' && typeof argument === 'string') return renamed(argument);
    return kind === 'tags' && inTags && Array.isArray(argument) ? argument.map(renamed) : argument;
  };
  const inSignature = (signature: Signature) => ({
    ...signature,
    parameters: signature.parameters.map((each) => ({ ...each, default: inArgument(each.default, each) })),
  });
  return {
    ...changeEveryArgument(rules, inArgument),
    units: rules.units.map((unit) => ({
      ...unit,
      orders: unit.orders.map((order) => ({ ...order, areas: [...new Set(order.areas.map(renamed))] })),
    })),
    gameActions: rules.gameActions.map(inSignature),
    gameConditions: rules.gameConditions.map(inSignature),
  };
}
