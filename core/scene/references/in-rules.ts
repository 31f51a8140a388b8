// The walker's part for NPC rules. The signatures of actions and conditions say which arguments are references.
import type {
  Argument,
  Behaviour,
  Call,
  Decision,
  NpcRules,
  Parameter,
  Signature,
  UnitDefinition,
  WordParameter,
} from '../npcs/behaviours.ts';
import { actionsOf, type CallKind, conditionsOf, isTarget, unmetExpectation } from '../npcs/calls.ts';
import {
  isObjectKind,
  type ObjectTarget,
  parseTarget,
  printTarget,
  stopAsTarget,
  type TargetArgument,
} from '../npcs/targets.ts';
import { mapOrDrop, mapSet, mapShared, withFields } from '../sharing.ts';
import type { ObjectAddress, Reference } from './reference.ts';
import { type Holder, type Visitor, visit } from './visitor.ts';

function mapAddresses(target: ObjectTarget, visitor: Visitor, holder: Holder): ObjectTarget {
  const objects = mapOrDrop(target.objects, (address): ObjectAddress | null => {
    const answer = visitor.object ? visitor.object(address, holder) : address;
    if (!answer) return null;
    const { scene, object } = answer;
    return typeof scene === 'number' && typeof object === 'number' ? withFields(address, { scene, object }) : address;
  });
  return withFields(target, { objects });
}

function mapFaction(target: TargetArgument, faction: Reference, visitor: Visitor, holder: Holder): TargetArgument {
  const answer = visit(visitor.faction, faction, holder) ?? faction;
  if (answer === faction) return target;
  return typeof answer === 'number'
    ? { kind: 'faction', faction: answer }
    : printTarget({ kind: 'faction', name: answer });
}

function mapTarget(target: TargetArgument, visitor: Visitor, holder: Holder): TargetArgument {
  const parsed = typeof target === 'string' ? parseTarget(target) : target;
  if (!parsed) return target;
  if ('faction' in parsed) return mapFaction(target, parsed.faction, visitor, holder);
  const inObjects = (answer: TargetArgument) =>
    typeof answer === 'object' && 'objects' in answer ? mapAddresses(answer, visitor, holder) : answer;
  if ('objects' in parsed) return inObjects(visitor.target?.(parsed, holder) ?? target);
  const { kind, name } = parsed;
  if (isObjectKind(kind)) return inObjects(visitor.target?.({ kind, name }, holder) ?? target);
  if (kind === 'faction') return mapFaction(target, name, visitor, holder);
  if (kind !== 'role' && kind !== 'status') return target;
  return printTarget({ kind, name: visit(visitor[kind], name, holder) ?? name });
}

function mapWaypoint(stop: TargetArgument, visitor: Visitor, holder: Holder): TargetArgument {
  const mapped = mapTarget(stopAsTarget(stop), visitor, holder);
  return typeof mapped === 'string' ? (parseTarget(mapped)?.name ?? '') : mapped;
}

/** An argument of the wrong kind stays as it is. The level checks report it. */
export function mapArgument(
  argument: Argument,
  parameter: Parameter | WordParameter,
  visitor: Visitor,
  holder: Holder,
) {
  if (unmetExpectation(parameter, argument)) return argument;
  const { kind } = parameter;
  if (Array.isArray(argument)) {
    if (kind === 'waypoints') return mapShared(argument, (stop) => mapWaypoint(stop, visitor, holder));
    return mapShared(argument, (tag) => (typeof tag === 'string' && visit(visitor.tag, tag, holder)) || tag);
  }
  if (kind === 'target' && isTarget(argument)) return mapTarget(argument, visitor, holder);
  if (typeof argument === 'object' || typeof argument === 'boolean') return argument;
  if (kind === 'area') return visit(visitor.areaType, argument, holder) ?? argument;
  if (kind === 'decisionTree') return visit(visitor.decisionTree, argument, holder) ?? argument;
  return 'of' in parameter ? (visit(visitor[parameter.of], String(argument), holder) ?? argument) : argument;
}

/** Visits every use of an action or a condition. */
export function mapCalls(rules: NpcRules, change: (call: Call, kind: CallKind, holder: Holder) => Call): NpcRules {
  const inList = (calls: Call[], kind: CallKind, holder: Holder) =>
    mapShared(calls, (call) => change(call, kind, holder));
  const inBehaviour = (behaviour: Behaviour) => {
    const holder = { kind: 'behaviour', behaviour } as const;
    const actions = (calls: Call[]) => inList(calls, 'action', holder);
    return withFields(behaviour, {
      states: mapShared(behaviour.states, (state) =>
        withFields(state, { enter: actions(state.enter), update: actions(state.update), exit: actions(state.exit) }),
      ),
      transitions: mapShared(behaviour.transitions, (each) =>
        withFields(each, { conditions: inList(each.conditions, 'condition', holder), actions: actions(each.actions) }),
      ),
    });
  };
  return mapDecisions(
    withFields(rules, { behaviours: mapShared(rules.behaviours, inBehaviour) }),
    (decision, holder) =>
      decision.kind === 'question'
        ? withFields(decision, { conditions: inList(decision.conditions, 'condition', holder) })
        : decision,
  );
}

function mapDecisions(rules: NpcRules, change: (decision: Decision, holder: Holder) => Decision): NpcRules {
  const inBranch = (decision: Decision, holder: Holder): Decision => {
    if (decision.kind === 'activity') return change(decision, holder);
    return change(
      withFields(decision, { yes: inBranch(decision.yes, holder), no: inBranch(decision.no, holder) }),
      holder,
    );
  };
  const decisionTrees = mapShared(rules.decisionTrees, (tree) =>
    withFields(tree, { root: inBranch(tree.root, { kind: 'decisionTree', id: tree.id }) }),
  );
  return withFields(rules, { decisionTrees });
}

/** A transition goes when it lets go of either state. */
function mapTransitions(behaviour: Behaviour, visitor: Visitor): Behaviour {
  const transitions = mapOrDrop(behaviour.transitions, (transition) => {
    const [from, to] = [transition.from, transition.to].map((end) =>
      visit(visitor.state, end, { kind: 'behaviour', behaviour }),
    );
    return from === null || to === null ? null : withFields(transition, { from, to });
  });
  return withFields(behaviour, { transitions });
}

function mapOrders(unit: UnitDefinition, visitor: Visitor): UnitDefinition {
  const holder = { kind: 'unit', id: unit.id } as const;
  const orders = mapShared(unit.orders, (order) =>
    withFields(order, {
      areas: mapSet(order.areas, (area) => visit(visitor.areaType, area, holder)),
      status: visit(visitor.status, order.status, holder) ?? '',
      reachableBy: visit(visitor.role, order.reachableBy, holder) ?? '',
    }),
  );
  return withFields(unit, { orders });
}

function mapDefaults(signature: Signature, visitor: Visitor): Signature {
  const parameters = mapShared(signature.parameters, (parameter) =>
    withFields(parameter, { default: mapArgument(parameter.default, parameter, visitor, { kind: 'signature' }) }),
  );
  return withFields(signature, { parameters });
}

export function mapRules(rules: NpcRules, visitor: Visitor): NpcRules {
  const signatures = { action: actionsOf(rules), condition: conditionsOf(rules) };
  const inCalls = mapCalls(rules, (call, kind, holder) => {
    const parameters = signatures[kind].find(({ name }) => name === call.name)?.parameters ?? [];
    const mapped = parameters
      .filter(({ name }) => Object.hasOwn(call.arguments, name))
      .map((each) => [each.name, mapArgument(call.arguments[each.name], each, visitor, holder)]);
    return withFields(call, {
      name: visit(visitor[kind], call.name, holder) ?? call.name,
      arguments: withFields(call.arguments, Object.fromEntries(mapped)),
    });
  });
  const inDecisions = mapDecisions(inCalls, (decision, holder) =>
    decision.kind === 'activity'
      ? withFields(decision, { activity: visit(visitor.activity, decision.activity, holder) ?? decision.activity })
      : decision,
  );
  return withFields(inDecisions, {
    behaviours: mapShared(inDecisions.behaviours, (behaviour) => mapTransitions(behaviour, visitor)),
    units: mapShared(rules.units, (unit) => mapOrders(unit, visitor)),
    factions: mapShared(rules.factions, (faction) =>
      withFields(faction, {
        hostileTo: mapSet(faction.hostileTo, (enemy) =>
          visit(visitor.faction, enemy, { kind: 'faction', id: faction.id }),
        ),
      }),
    ),
    gameActions: mapShared(rules.gameActions, (signature) => mapDefaults(signature, visitor)),
    gameConditions: mapShared(rules.gameConditions, (signature) => mapDefaults(signature, visitor)),
  });
}
