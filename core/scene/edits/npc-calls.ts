// Visits every use of an action or a condition, for when something that they name is renamed.
import type { Argument, Call, Decision, NpcRules, Parameter } from '../npcs/behaviours.ts';
import { actionsOf, conditionsOf } from '../npcs/calls.ts';

export type CallKind = 'action' | 'condition';
type CallChange = (call: Call, kind: CallKind) => Call;

export function changeEveryDecision(decision: Decision, change: (decision: Decision) => Decision): Decision {
  if (decision.kind === 'activity') return change(decision);
  const [yes, no] = [decision.yes, decision.no].map((branch) => changeEveryDecision(branch, change));
  return change({ ...decision, yes, no });
}

export function changeEveryCall(rules: NpcRules, change: CallChange): NpcRules {
  const changed = (calls: Call[], kind: CallKind) => calls.map((call) => change(call, kind));
  const inDecision = (decision: Decision) =>
    decision.kind === 'question' ? { ...decision, conditions: changed(decision.conditions, 'condition') } : decision;
  return {
    ...rules,
    behaviours: rules.behaviours.map((behaviour) => ({
      ...behaviour,
      states: behaviour.states.map((state) => ({
        ...state,
        enter: changed(state.enter, 'action'),
        update: changed(state.update, 'action'),
        exit: changed(state.exit, 'action'),
      })),
      transitions: behaviour.transitions.map((transition) => ({
        ...transition,
        conditions: changed(transition.conditions, 'condition'),
        actions: changed(transition.actions, 'action'),
      })),
    })),
    decisionTrees: rules.decisionTrees.map((tree) => ({ ...tree, root: changeEveryDecision(tree.root, inDecision) })),
  };
}

/** Arguments that no parameter describes stay as they are. */
export function changeEveryArgument(
  rules: NpcRules,
  change: (argument: Argument, parameter: Parameter, call: Call) => Argument,
): NpcRules {
  const signatures = { action: actionsOf(rules), condition: conditionsOf(rules) };
  return changeEveryCall(rules, (call, kind) => {
    const parameters = signatures[kind].find(({ name }) => name === call.name)?.parameters;
    const given = Object.entries(call.arguments).map(([key, argument]) => {
      const parameter = parameters?.find(({ name }) => name === key);
      return [key, parameter ? change(argument, parameter, call) : argument];
    });
    return { ...call, arguments: Object.fromEntries(given) };
  });
}
