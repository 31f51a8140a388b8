import type { Argument, Call, Decision, NpcRules, Parameter, Signature } from '../npcs/behaviours.ts';
import { actionsOf, conditionsOf } from '../npcs/calls.ts';

/** The rules with an area type called by another name. An item has its area's name as a tag, so `inTags` covers those. */
export function withNpcAreaName(rules: NpcRules, oldName: string, name: string, inTags: boolean): NpcRules {
  const renamed = (each: string) => (each === oldName ? name : each);
  const inArgument = (kind: Parameter['kind'] | undefined, argument: Argument): Argument => {
    if (kind === 'area' && typeof argument === 'string') return renamed(argument);
    return kind === 'tags' && inTags && Array.isArray(argument) ? argument.map(renamed) : argument;
  };
  const inCalls =
    (signatures: Signature[]) =>
    <Each extends Call>(calls: Each[]): Each[] =>
      calls.map((call) => {
        const parameters = signatures.find((signature) => signature.name === call.name)?.parameters ?? [];
        const kindOf = (key: string) => parameters.find((parameter) => parameter.name === key)?.kind;
        const given = Object.entries(call.arguments).map(([key, argument]) => [key, inArgument(kindOf(key), argument)]);
        return { ...call, arguments: Object.fromEntries(given) };
      });
  const [inActions, inConditions] = [inCalls(actionsOf(rules)), inCalls(conditionsOf(rules))];
  const inDecision = (decision: Decision): Decision =>
    decision.kind === 'question'
      ? {
          ...decision,
          conditions: inConditions(decision.conditions),
          yes: inDecision(decision.yes),
          no: inDecision(decision.no),
        }
      : decision;
  const inSignature = (signature: Signature) => ({
    ...signature,
    parameters: signature.parameters.map((each) => ({ ...each, default: inArgument(each.kind, each.default) })),
  });
  return {
    ...rules,
    behaviours: rules.behaviours.map((behaviour) => ({
      ...behaviour,
      states: behaviour.states.map((state) => ({
        ...state,
        enter: inActions(state.enter),
        update: inActions(state.update),
        exit: inActions(state.exit),
      })),
      transitions: behaviour.transitions.map((transition) => ({
        ...transition,
        conditions: inConditions(transition.conditions),
        actions: inActions(transition.actions),
      })),
    })),
    decisionTrees: rules.decisionTrees.map((tree) => ({ ...tree, root: inDecision(tree.root) })),
    units: rules.units.map((unit) => ({
      ...unit,
      orders: unit.orders.map((order) => ({ ...order, areas: [...new Set(order.areas.map(renamed))] })),
    })),
    gameActions: rules.gameActions.map(inSignature),
    gameConditions: rules.gameConditions.map(inSignature),
  };
}
