import type * as model from '../scene/npcs/behaviours.ts';
import { ORDER_TARGETS, PARAMETER_KINDS } from '../scene/npcs/behaviours.ts';
import { isObjectKind, TARGET_KINDS, type TargetArgument } from '../scene/npcs/targets.ts';
import type { Property, PropertyValue } from '../scene/properties.ts';
import type * as stored from './generated/schema.ts';
import { damaged } from './pack-error.ts';
import { deeper, optional, readList, readPoint, readProperty, required } from './read-values.ts';

function memberOf(members: Property[], wanted: string) {
  return required(members.find(({ name }) => name === wanted));
}

function readTarget({ type, value }: PropertyValue): TargetArgument {
  if (type !== 'class') return String(value);
  const [{ value: word }, objects] = [memberOf(value, 'kind'), memberOf(value, 'objects')];
  const kind = TARGET_KINDS.find((each) => each.kind === word)?.kind;
  if (!kind || !isObjectKind(kind) || objects.type !== 'list') throw damaged('a target is not valid');
  const addresses = objects.value.map((address) => {
    const members = address.type === 'class' ? address.value : [];
    return { scene: Number(memberOf(members, 'scene').value), object: Number(memberOf(members, 'object').value) };
  });
  return { kind, objects: addresses };
}

function readArgument(argument: stored.Property | null): [name: string, model.Argument] {
  const property = readProperty(required(argument));
  if (property.type === 'list') return [property.name, property.value.map(readTarget)];
  return [property.name, property.type === 'class' ? readTarget(property) : property.value];
}

/** A pack refers to these by name, so their ids only tell them apart. */
const numbered = <T>(elements: T[]) => elements.map((element, index) => ({ id: index + 1, ...element }));

type Unnumbered<T> = Omit<T, 'id'>;

function readCall(call: stored.Call): model.Condition {
  const given = readList(call.valuesLength(), (i) => call.values(i), readArgument);
  return { name: call.name(), arguments: Object.fromEntries(given), ...optional('not', call.negated()) };
}

function readState(state: stored.State): Unnumbered<model.State> {
  return {
    name: state.name(),
    animation: state.animation(),
    enter: readList(state.enterLength(), (i) => state.enter(i), readCall),
    update: readList(state.updateLength(), (i) => state.update(i), readCall),
    exit: readList(state.exitLength(), (i) => state.exit(i), readCall),
    ...readPoint(state.position()),
  };
}

function readTransition(transition: stored.Transition): model.Transition {
  return {
    from: transition.fromState(),
    to: transition.toState(),
    conditions: readList(transition.conditionsLength(), (i) => transition.conditions(i), readCall),
    actions: readList(transition.actionsLength(), (i) => transition.actions(i), readCall),
  };
}

function readValueDefinition(value: stored.ValueDefinition): model.ValueDefinition {
  const [name, initial] = readArgument(value.initial());
  if (typeof initial === 'object') throw damaged(`the value "${name}" starts as a list`);
  const range = { ...(value.hasLeast() && { least: value.least() }), ...(value.hasMost() && { most: value.most() }) };
  return { name, initial, ...optional('drain', value.drain()), ...range };
}

function readBehaviour(behaviour: stored.Behaviour): Unnumbered<model.Behaviour> {
  return {
    name: behaviour.name(),
    states: numbered(readList(behaviour.statesLength(), (i) => behaviour.states(i), readState)),
    transitions: readList(behaviour.transitionsLength(), (i) => behaviour.transitions(i), readTransition),
    values: readList(behaviour.valuesLength(), (i) => behaviour.values(i), readValueDefinition),
  };
}

function readDecision(decision: stored.Decision, depth = 0): model.Decision {
  const yes = decision.yes();
  if (!yes) return { kind: 'activity', activity: decision.activity(), seconds: decision.seconds() };
  return {
    kind: 'question',
    conditions: readList(decision.conditionsLength(), (i) => decision.conditions(i), readCall),
    yes: readDecision(yes, deeper(depth)),
    no: readDecision(required(decision.no()), deeper(depth)),
  };
}

function readDecisionTree(tree: stored.DecisionTree): Unnumbered<model.DecisionTree> {
  return { name: tree.name(), root: readDecision(required(tree.root())) };
}

function readOrderType(order: stored.OrderType): model.OrderType {
  return {
    name: order.name(),
    target: required(ORDER_TARGETS.at(order.target())),
    areas: readList(order.areasLength(), (i) => order.areas(i), String),
    status: order.status(),
    reachableBy: order.reachableBy(),
  };
}

function readUnit(unit: stored.Unit): Unnumbered<model.UnitDefinition> {
  return {
    name: unit.name(),
    values: readList(unit.valuesLength(), (i) => unit.values(i), readValueDefinition),
    orders: readList(unit.ordersLength(), (i) => unit.orders(i), readOrderType),
  };
}

function readFaction(faction: stored.Faction): Unnumbered<model.Faction> {
  return { name: faction.name(), hostileTo: readList(faction.hostileToLength(), (i) => faction.hostileTo(i), String) };
}

function readParameter(parameter: stored.Parameter): model.Parameter {
  const [name, usual] = readArgument(parameter.usual());
  const choices = readList(parameter.choicesLength(), (i) => parameter.choices(i), String);
  const kind = required(PARAMETER_KINDS.at(parameter.kind()));
  return { name, label: parameter.label(), kind, default: usual, ...(choices.length > 0 && { choices }) };
}

function readSignature(signature: stored.Signature): model.Signature {
  return {
    name: signature.name(),
    label: signature.label(),
    description: signature.description(),
    parameters: readList(signature.parametersLength(), (i) => signature.parameters(i), readParameter),
  };
}

export function readNpcRules(rules: stored.NpcRules | null): model.NpcRules | null {
  if (!rules) return null;
  if (rules.daySeconds() <= 0) throw damaged('its day has no length');
  return {
    behaviours: numbered(readList(rules.behavioursLength(), (i) => rules.behaviours(i), readBehaviour)),
    decisionTrees: numbered(readList(rules.decisionTreesLength(), (i) => rules.decisionTrees(i), readDecisionTree)),
    units: numbered(readList(rules.unitsLength(), (i) => rules.units(i), readUnit)),
    factions: numbered(readList(rules.factionsLength(), (i) => rules.factions(i), readFaction)),
    gameActions: readList(rules.gameActionsLength(), (i) => rules.gameActions(i), readSignature),
    gameConditions: readList(rules.gameConditionsLength(), (i) => rules.gameConditions(i), readSignature),
    daySeconds: rules.daySeconds(),
    startHour: rules.startHour(),
  };
}
