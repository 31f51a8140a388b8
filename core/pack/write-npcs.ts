import type { Builder, Offset } from 'flatbuffers';
import type * as model from '../scene/npcs/behaviours.ts';
import { ORDER_TARGETS, PARAMETER_KINDS, sortedArguments } from '../scene/npcs/behaviours.ts';
import type { TargetArgument } from '../scene/npcs/targets.ts';
import type { Property, PropertyValue } from '../scene/properties.ts';
import * as stored from './generated/schema.ts';
import { writeList, writePoint, writeProperty, writeText, writeTexts } from './write-values.ts';

function targetAsProperty(target: Exclude<TargetArgument, string>): PropertyValue {
  const whole = (name: string, value: number): Property => ({ name, type: 'int', value });
  const addresses = ('objects' in target ? target.objects : []).map(
    ({ scene, object }): PropertyValue => ({ type: 'class', value: [whole('scene', scene), whole('object', object)] }),
  );
  const kind: Property = { name: 'kind', type: 'string', value: target.kind };
  return { type: 'class', value: [kind, { name: 'objects', type: 'list', value: addresses }] };
}

function asProperty(value: model.Argument): PropertyValue {
  if (Array.isArray(value)) return { type: 'list', value: value.map(asProperty) };
  if (typeof value === 'object') return targetAsProperty(value);
  if (typeof value === 'number') return { type: 'float', value };
  return typeof value === 'string' ? { type: 'string', value } : { type: 'bool', value };
}

function writeArgument(builder: Builder, [name, value]: [string, model.Argument]): Offset {
  return writeProperty(builder, { name, ...asProperty(value) });
}

function writeCall(builder: Builder, call: model.Condition): Offset {
  const values = writeList(builder, sortedArguments(call.arguments), writeArgument);
  return stored.Call.createCall(builder, writeText(builder, call.name), values, call.not ?? false);
}

function writeState(builder: Builder, state: model.State): Offset {
  const [name, animation] = [writeText(builder, state.name), writeText(builder, state.animation)];
  const [enter, update, exit] = [state.enter, state.update, state.exit].map((calls) =>
    writeList(builder, calls, writeCall),
  );
  stored.State.startState(builder);
  stored.State.addPosition(builder, writePoint(builder, state));
  stored.State.addName(builder, name);
  stored.State.addAnimation(builder, animation);
  stored.State.addEnter(builder, enter);
  stored.State.addUpdate(builder, update);
  stored.State.addExit(builder, exit);
  return stored.State.endState(builder);
}

function writeTransition(builder: Builder, { from, to, conditions, actions }: model.Transition): Offset {
  return stored.Transition.createTransition(
    builder,
    writeText(builder, String(from)),
    writeText(builder, String(to)),
    writeList(builder, conditions, writeCall),
    writeList(builder, actions, writeCall),
  );
}

function writeValueDefinition(builder: Builder, { name, initial, drain, least, most }: model.ValueDefinition): Offset {
  const value = writeArgument(builder, [name, initial]);
  const bounds = [least !== undefined, least ?? 0, most !== undefined, most ?? 0] as const;
  return stored.ValueDefinition.createValueDefinition(builder, value, drain ?? 0, ...bounds);
}

function writeBehaviour(builder: Builder, { name, states, transitions, values }: model.Behaviour): Offset {
  return stored.Behaviour.createBehaviour(
    builder,
    writeText(builder, name),
    writeList(builder, states, writeState),
    writeList(builder, transitions, writeTransition),
    writeList(builder, values, writeValueDefinition),
  );
}

function writeDecision(builder: Builder, decision: model.Decision): Offset {
  if (decision.kind === 'activity') {
    const activity = writeText(builder, decision.activity);
    stored.Decision.startDecision(builder);
    stored.Decision.addSeconds(builder, decision.seconds);
    stored.Decision.addActivity(builder, activity);
  } else {
    const conditions = writeList(builder, decision.conditions, writeCall);
    const [yes, no] = [writeDecision(builder, decision.yes), writeDecision(builder, decision.no)];
    stored.Decision.startDecision(builder);
    stored.Decision.addConditions(builder, conditions);
    stored.Decision.addYes(builder, yes);
    stored.Decision.addNo(builder, no);
  }
  return stored.Decision.endDecision(builder);
}

function writeDecisionTree(builder: Builder, tree: model.DecisionTree): Offset {
  const [name, root] = [writeText(builder, tree.name), writeDecision(builder, tree.root)];
  stored.DecisionTree.startDecisionTree(builder);
  stored.DecisionTree.addName(builder, name);
  stored.DecisionTree.addRoot(builder, root);
  return stored.DecisionTree.endDecisionTree(builder);
}

function writeOrderType(builder: Builder, { name, target, areas, status, reachableBy }: model.OrderType): Offset {
  return stored.OrderType.createOrderType(
    builder,
    writeText(builder, name),
    ORDER_TARGETS.indexOf(target),
    writeTexts(builder, areas.map(String)),
    writeText(builder, status),
    writeText(builder, reachableBy),
  );
}

function writeUnit(builder: Builder, { name, values, orders }: model.UnitDefinition): Offset {
  return stored.Unit.createUnit(
    builder,
    writeText(builder, name),
    writeList(builder, values, writeValueDefinition),
    writeList(builder, orders, writeOrderType),
  );
}

function writeFaction(builder: Builder, { name, hostileTo }: model.Faction): Offset {
  return stored.Faction.createFaction(builder, writeText(builder, name), writeTexts(builder, hostileTo.map(String)));
}

function writeParameter(builder: Builder, parameter: model.Parameter): Offset {
  return stored.Parameter.createParameter(
    builder,
    writeArgument(builder, [parameter.name, parameter.default]),
    writeText(builder, parameter.label),
    PARAMETER_KINDS.indexOf(parameter.kind),
    writeTexts(builder, parameter.choices ?? []),
  );
}

function writeSignature(builder: Builder, { name, label, description, parameters }: model.Signature): Offset {
  return stored.Signature.createSignature(
    builder,
    writeText(builder, name),
    writeText(builder, label),
    writeText(builder, description),
    writeList(builder, parameters, writeParameter),
  );
}

/** Takes the rules as `rulesWithNames` gives them. */
export function writeNpcRules(builder: Builder, rules: model.NpcRules): Offset {
  return stored.NpcRules.createNpcRules(
    builder,
    writeList(builder, rules.behaviours, writeBehaviour),
    writeList(builder, rules.decisionTrees, writeDecisionTree),
    writeList(builder, rules.units, writeUnit),
    writeList(builder, rules.factions, writeFaction),
    writeList(builder, rules.gameActions, writeSignature),
    writeList(builder, rules.gameConditions, writeSignature),
    rules.daySeconds,
    rules.startHour,
  );
}
