// What a project's behaviours, decision trees, units and factions name that is not there.
import { placedObjects } from '../scene/layers.ts';
import {
  type Argument,
  type Behaviour,
  type Call,
  type Decision,
  npcRulesOf,
  type Parameter,
  type Signature,
} from '../scene/npcs/behaviours.ts';
import { actionsOf, argumentsFor, conditionsOf, unmetExpectation } from '../scene/npcs/calls.ts';
import { parseTarget } from '../scene/npcs/targets.ts';
import { ACTIONS, CONDITIONS, LASTING_ACTIONS } from '../scene/npcs/vocabulary.ts';
import type { Project } from '../scene/project.ts';

export interface RuleProblem {
  severity: 'error' | 'warning';
  message: string;
  /** The name of the behaviour that it is in, if any. */
  behaviour?: string;
}

type Names = Record<'waypoint' | 'object' | 'activity' | 'area type' | 'decision tree' | 'faction', Set<string>>;

const namesOf = (elements: readonly { name: string }[]) => elements.map(({ name }) => name);
const failure = (message: string): RuleProblem => ({ severity: 'error', message });

function namesIn(project: Project): Names {
  const objects = project.scenes.flatMap(({ layers }) => placedObjects(layers).map(({ object }) => object));
  const rules = npcRulesOf(project);
  return {
    waypoint: new Set(namesOf(objects.filter(({ role }) => role.kind === 'waypoint'))),
    object: new Set(namesOf(objects)),
    activity: new Set(objects.flatMap(({ role }) => (role.kind === 'waypoint' ? role.activities : []))),
    'area type': new Set(namesOf(project.areaTypes)),
    'decision tree': new Set(namesOf(rules.decisionTrees)),
    faction: new Set([
      ...rules.factions.flatMap(({ name, hostileTo }) => [name, ...hostileTo]),
      ...objects.flatMap(({ role }) => (role.kind === 'spawn' && role.faction) || []),
    ]),
  };
}

/** NPCs, roles and statuses are left out, since a game can add those at any time. */
function references({ kind, name }: Parameter, given: Argument, call: Call): [keyof Names, string][] {
  if (Array.isArray(given)) return kind === 'waypoints' ? given.map((each) => ['waypoint', each]) : [];
  const text = String(given);
  if (kind === 'decisionTree') return [['decision tree', text]];
  const needsArea = name === 'area' && (call.name === 'goToArea' || call.name === 'onArea');
  if (kind === 'area') return text || needsArea ? [['area type', text]] : [];
  const target = kind === 'target' ? parseTarget(text) : null;
  if (target?.kind !== 'waypoint' && target?.kind !== 'object' && target?.kind !== 'faction') return [];
  return [[target.kind, target.name]];
}

class RuleChecker {
  private readonly names: Names;
  private readonly signatures: Record<'action' | 'condition', Signature[]>;

  constructor(project: Project) {
    const rules = npcRulesOf(project);
    this.names = namesIn(project);
    this.signatures = { action: actionsOf(rules), condition: conditionsOf(rules) };
  }

  missing(subject: string, noun: keyof Names, name: string): RuleProblem[] {
    return this.names[noun].has(name) ? [] : [failure(`${subject} names the ${noun} "${name}", which does not exist.`)];
  }

  calls(subject: string, noun: 'action' | 'condition', calls: readonly Call[]): RuleProblem[] {
    return calls.flatMap((call) => {
      const signature = this.signatures[noun].find(({ name }) => name === call.name);
      if (!signature) return [failure(`${subject} names the ${noun} "${call.name}", which does not exist.`)];
      const wrong = Object.entries(call.arguments).flatMap(([key, given]) => {
        const parameter = signature.parameters.find(({ name }) => name === key);
        if (!parameter)
          return [failure(`${subject} gives "${call.name}" the argument "${key}", which it does not take.`)];
        const expected = unmetExpectation(parameter, given);
        const found = JSON.stringify(given);
        return expected
          ? [failure(`${subject} gives "${call.name}" ${found} for "${key}", which takes ${expected}.`)]
          : [];
      });
      const filled = argumentsFor(signature, call);
      const named = signature.parameters.flatMap((parameter) => references(parameter, filled[parameter.name], call));
      return [...wrong, ...named.flatMap(([kind, name]) => this.missing(subject, kind, name))];
    });
  }

  /** For exits and transitions, which do not wait. */
  instantActions(subject: string, calls: readonly Call[]): RuleProblem[] {
    const slow = calls.filter((call) => namesOf(LASTING_ACTIONS).includes(call.name));
    const warn = ({ name }: Call): RuleProblem => ({
      severity: 'warning',
      message: `${subject} does not wait for "${name}", which takes time. Make it an enter or update action.`,
    });
    return [...this.calls(subject, 'action', calls), ...slow.map(warn)];
  }

  behaviour({ name, states, transitions }: Behaviour): RuleProblem[] {
    const own = `the behaviour "${name}"`;
    const inStates = states.flatMap((state) => [
      ...this.calls(`The state "${state.name}" of ${own}`, 'action', [...state.enter, ...state.update]),
      ...this.instantActions(`The exit from "${state.name}" in ${own}`, state.exit),
    ]);
    const inTransitions = transitions.flatMap(({ from, to, conditions, actions }) => {
      const subject = `The transition from ${from ? `"${from}"` : 'any state'} to "${to}" in ${own}`;
      const lost = [...new Set(from ? [from, to] : [to])].filter((end) => !namesOf(states).includes(end));
      return [
        ...lost.map((end) => failure(`${subject} names the state "${end}", which does not exist.`)),
        ...this.calls(subject, 'condition', conditions),
        ...this.instantActions(subject, actions),
      ];
    });
    const empty = states.length ? [] : [failure(`The behaviour "${name}" has no states.`)];
    const all = [...empty, ...repeated(states, `states of ${own}`), ...inStates, ...inTransitions];
    return all.map((problem) => ({ ...problem, behaviour: name }));
  }

  decision(subject: string, decision: Decision): RuleProblem[] {
    if (decision.kind === 'question') {
      const branches = [decision.yes, decision.no].flatMap((branch) => this.decision(subject, branch));
      return [...this.calls(subject, 'condition', decision.conditions), ...branches];
    }
    if (this.names.activity.has(decision.activity)) return [];
    return [failure(`${subject} picks the activity "${decision.activity}", which no waypoint offers.`)];
  }
}

function repeated(elements: readonly { name: string }[], plural: string): RuleProblem[] {
  const twice = namesOf(elements).filter((name, index, all) => all.indexOf(name) < index);
  return [...new Set(twice)].map((name) => failure(`Two ${plural} are called "${name}", so only the first is used.`));
}

export function checkNpcRules(project: Project): RuleProblem[] {
  if (!project.npcs) return [];
  const { behaviours, decisionTrees, units, gameActions, gameConditions } = project.npcs;
  const checker = new RuleChecker(project);
  const problems = [
    ...behaviours.flatMap((behaviour) => checker.behaviour(behaviour)),
    ...decisionTrees.flatMap(({ name, root }) => checker.decision(`The decision tree "${name}"`, root)),
    ...units.flatMap(({ name, orders }) =>
      orders.flatMap((order) =>
        order.areas.flatMap((area) => checker.missing(`The order "${order.name}" of "${name}"`, 'area type', area)),
      ),
    ),
    ...repeated(behaviours, 'behaviours'),
    ...repeated(decisionTrees, 'decision trees'),
    ...repeated(units, 'units'),
    ...repeated([...ACTIONS, ...gameActions], 'actions'),
    ...repeated([...CONDITIONS, ...gameConditions], 'conditions'),
  ];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
