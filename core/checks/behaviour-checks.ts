// Faults in a project's behaviours, decision trees and units.

import type { ProblemIdentity } from '../scene/dismissals.ts';
import { findObject } from '../scene/find-object.ts';
import {
  type Behaviour,
  type Call,
  type Condition,
  type Decision,
  npcRulesOf,
  type Parameter,
  type Signature,
} from '../scene/npcs/behaviours.ts';
import { actionsOf, argumentsFor, conditionsOf, unmetExpectation } from '../scene/npcs/calls.ts';
import { callsAtHostile, enemiesOf, hasHostility, spawnedSides } from '../scene/npcs/hostility.ts';
import { addressesFor, type ObjectTarget, TARGET_OBJECT_KINDS } from '../scene/npcs/targets.ts';
import { ACTIONS, CONDITIONS, LASTING_ACTIONS } from '../scene/npcs/vocabulary.ts';
import { objectsWithRole } from '../scene/objects-with-role.ts';
import type { Project, Scene } from '../scene/project.ts';
import { elementsOf, elementVisitor } from '../scene/references/elements.ts';
import { mapArgument } from '../scene/references/in-rules.ts';
import { namesakesOf, rulesWithNames } from '../scene/references/names.ts';
import {
  ELEMENT_NOUNS,
  type ElementKind,
  findReferred,
  missing,
  type Named,
  nameOf,
  type ObjectAddress,
  type Reference,
  refersTo,
} from '../scene/references/reference.ts';
import type { Visitor } from '../scene/references/visitor.ts';
import { scenesReachedFrom } from '../scene/scene-reach.ts';
import { isEndless, labelOf, missingWord } from './built-in-calls.ts';
import { ConditionJudge, type ConditionPlace } from './condition-judge.ts';

export interface RuleProblem {
  kind: 'faulty-rule' | 'doubtful-rule';
  identity: ProblemIdentity;
  message: string;
  /** The behaviour that it is in, if any. */
  behaviour?: Named;
}

const namesOf = (elements: readonly { name: string }[]) => elements.map(({ name }) => name);

/** The part of the rules that a problem is in. */
interface Subject {
  /** Starts the sentence. */
  title: string;
  element?: ProblemIdentity['element'];
  /** Says where in the element it is, with no name that may change. */
  part?: string;
}

/** `cause` stands for the predicate where that has a name or a count that may change. */
function reporter(kind: RuleProblem['kind']) {
  return ({ title, element, part }: Subject, predicate: string, cause = predicate): RuleProblem => ({
    kind,
    identity: { ...(element && { element }), detail: part ? `${part} ${cause}` : cause },
    message: `${title} ${predicate}.`,
  });
}

const failure = reporter('faulty-rule');
const caution = reporter('doubtful-rule');

/** The walker skips an empty reference, but these cannot do without one. */
function mustBeGiven({ kind }: Parameter, call: Call): ElementKind | null {
  if (kind === 'decisionTree') return kind;
  return kind === 'area' && (call.name === 'goToArea' || call.name === 'onArea') ? 'areaType' : null;
}

class RuleChecker {
  private readonly signatures: Record<'action' | 'condition', Signature[]>;
  private readonly activities: Set<string>;
  /** A faction needs no entry of its own. */
  private readonly freeFactions: Set<Reference | undefined>;
  private readonly judge: ConditionJudge;
  /** The one being checked. */
  private current: Behaviour | undefined;

  constructor(private readonly project: Project) {
    const rules = npcRulesOf(project);
    const everyRole = <Kind extends 'spawn' | 'waypoint'>(kind: Kind) =>
      project.scenes.flatMap((scene) => objectsWithRole(scene, kind).map(({ object }) => object.role));
    this.judge = new ConditionJudge(project);
    this.signatures = { action: actionsOf(rules), condition: conditionsOf(rules) };
    this.activities = new Set(everyRole('waypoint').flatMap(({ activities }) => activities));
    const used = [
      ...rules.factions.flatMap(({ hostileTo }) => hostileTo),
      ...everyRole('spawn').map(({ faction }) => faction),
    ];
    this.freeFactions = new Set(used.filter((faction) => typeof faction === 'string'));
  }

  element(subject: Subject, kind: ElementKind, reference: Reference): RuleProblem[] {
    const exists =
      findReferred(elementsOf(this.project, kind), reference) ||
      (kind === 'faction' && this.freeFactions.has(reference));
    return exists ? [] : [failure(subject, `names ${missing(ELEMENT_NOUNS[kind], reference)}`)];
  }

  /** The scenes in which NPCs start with the behaviour that is being checked. */
  private homes(): Scene[] {
    const { project, current } = this;
    const hasIt = (scene: Scene) =>
      current && objectsWithRole(scene, 'spawn').some(({ object }) => refersTo(object.role.behaviour, current));
    return project.scenes.filter(hasIt);
  }

  /** A spawn that was copied to another scene still has the targets of the first. */
  private outOfReach(subject: Subject, target: ObjectTarget): RuleProblem[] {
    const { scenes } = this.project;
    return this.homes().flatMap((home) => {
      const there = findReferred(scenes, addressesFor(target, home.id)[0].scene);
      if (!there || there === home || scenesReachedFrom(home, scenes).has(there)) return [];
      const predicate = `leads to the scene "${there.name}", but its NPCs in "${home.name}" have no way there`;
      return caution(subject, predicate, `leads from scene ${home.id} to scene ${there.id}`);
    });
  }

  /** A dead address matters if there is no other, or if an NPC of its scene would take it. */
  private targetById(subject: Subject, { kind, objects }: ObjectTarget): RuleProblem[] {
    const sceneOf = ({ scene }: ObjectAddress) => findReferred(this.project.scenes, scene);
    const dead = objects.filter((address) => {
      const scene = sceneOf(address);
      return !scene || !findObject(scene, address.object, TARGET_OBJECT_KINDS[kind]);
    });
    const isTaken = (address: ObjectAddress) => this.homes().some(({ id }) => id === address.scene);
    if (dead.length < objects.length && !dead.some(isTaken)) {
      return kind === 'npc'
        ? []
        : this.outOfReach(subject, { kind, objects: objects.filter((each) => !dead.includes(each)) });
    }
    return [(kind === 'npc' ? caution : failure)(subject, `names ${missing(kind === 'npc' ? 'spawn' : kind, 0)}`)];
  }

  /** An NPC is left out, since a game can add one at any time. */
  private targetByName(subject: Subject, kind: ObjectTarget['kind'], name: string): RuleProblem[] {
    if (kind === 'npc') return [];
    const byScene = namesakesOf(this.project, kind, name);
    if (!byScene.length) return [failure(subject, `names ${missing(kind, name)}`)];
    const several = byScene.find(({ length }) => length > 1);
    if (!several) return [];
    const scene = nameOf(this.project.scenes, several[0].scene);
    return [
      caution(
        subject,
        `names the ${kind} "${name}", but the scene "${scene}" has ${several.length} of that name. Choose one`,
        `names the ${kind} "${name}"`,
      ),
    ];
  }

  private references(subject: Subject, signature: Signature, call: Call): RuleProblem[] {
    const problems: RuleProblem[] = [];
    const visitor: Visitor = {
      ...elementVisitor(['areaType', 'decisionTree', 'faction'], (reference, kind) => {
        problems.push(...this.element(subject, kind, reference));
        return reference;
      }),
      target: (target) => {
        problems.push(
          ...('objects' in target
            ? this.targetById(subject, target)
            : this.targetByName(subject, target.kind, target.name)),
        );
        return null;
      },
    };
    const filled = argumentsFor(signature, call);
    for (const parameter of signature.parameters) {
      const needed = filled[parameter.name] === '' && mustBeGiven(parameter, call);
      if (needed) problems.push(...this.element(subject, needed, ''));
      mapArgument(filled[parameter.name], parameter, visitor, { kind: 'signature' });
    }
    return problems;
  }

  calls(subject: Subject, noun: 'action' | 'condition', calls: readonly Call[]): RuleProblem[] {
    return calls.flatMap((call) => {
      const signature = this.signatures[noun].find(({ name }) => name === call.name);
      if (!signature) return [failure(subject, `names ${missing(noun, call.name)}`)];
      const wrong = Object.entries(call.arguments).flatMap(([key, given]) => {
        const parameter = signature.parameters.find(({ name }) => name === key);
        if (!parameter) return [failure(subject, `gives "${call.name}" the argument "${key}", which it does not take`)];
        const expected = unmetExpectation(parameter, given);
        const found = JSON.stringify(given);
        return expected
          ? [failure(subject, `gives "${call.name}" ${found} for "${key}", which takes ${expected}`)]
          : [];
      });
      const word = missingWord(call);
      const nameless = word ? [caution(subject, `gives "${labelOf(call)}" no ${word} name`)] : [];
      return [...wrong, ...nameless, ...this.references(subject, signature, call)];
    });
  }

  private conditions(subject: Subject, conditions: readonly Condition[], place: ConditionPlace): RuleProblem[] {
    const hopeless = conditions.flatMap((condition) => {
      const reason = this.judge.whyNever(condition, conditions, place);
      const label = `${condition.not ? 'Not ' : ''}${labelOf(condition)}`;
      return reason ? caution(subject, `has the condition "${label}", which never holds: ${reason}`) : [];
    });
    return [...this.calls(subject, 'condition', conditions), ...hopeless];
  }

  /** For exits and transitions, which do not wait. */
  instantActions(subject: Subject, calls: readonly Call[]): RuleProblem[] {
    const slow = calls.filter((call) => namesOf(LASTING_ACTIONS).includes(call.name));
    const warn = ({ name }: Call) =>
      caution(subject, `does not wait for "${name}", which takes time. Make it an enter or update action`);
    return [...this.calls(subject, 'action', calls), ...slow.map(warn)];
  }

  behaviour(behaviour: Behaviour): RuleProblem[] {
    const { name, states, transitions } = behaviour;
    this.current = behaviour;
    const own = `the behaviour "${name}"`;
    const element = { kind: 'behaviour', id: behaviour.id } as const;
    const inStates = states.flatMap(({ id, name, enter, update, exit }) => [
      ...this.calls({ title: `The state "${name}" of ${own}`, element, part: `state ${id}` }, 'action', [
        ...enter,
        ...update,
      ]),
      ...enter
        .slice(0, -1)
        .filter(isEndless)
        .slice(0, 1)
        .map((call) =>
          caution(
            { title: `The state "${name}" of ${own}`, element, part: `state ${id}` },
            `never gets to the enter actions after "${labelOf(call)}", which never finishes`,
          ),
        ),
      ...this.instantActions({ title: `The exit from "${name}" in ${own}`, element, part: `exit ${id}` }, exit),
    ]);
    const inTransitions = transitions.flatMap(({ from, to, conditions, actions }) => {
      const title = `The transition from ${from ? `"${nameOf(states, from)}"` : 'any state'} to "${nameOf(states, to)}" in ${own}`;
      const subject = { title, element, part: `transition ${from || 'any'} to ${to}` };
      const lost = [...new Set(from ? [from, to] : [to])].filter((end) => !findReferred(states, end));
      return [
        ...lost.map((end) => failure(subject, `names ${missing('state', end)}`)),
        ...this.conditions(subject, conditions, { behaviour, state: findReferred(states, from) }),
        ...this.instantActions(subject, actions),
      ];
    });
    const empty = states.length ? [] : [failure({ title: `The behaviour "${name}"`, element }, 'has no states')];
    const all = [...empty, ...repeated(states, `states of ${own}`, element), ...inStates, ...inTransitions];
    this.current = undefined;
    return all.map((problem) => ({ ...problem, behaviour }));
  }

  decision(subject: Subject, decision: Decision): RuleProblem[] {
    if (decision.kind === 'question') {
      const branches = [decision.yes, decision.no].flatMap((branch) => this.decision(subject, branch));
      return [...this.conditions(subject, decision.conditions, {}), ...branches];
    }
    if (this.activities.has(decision.activity)) return [];
    return [failure(subject, `picks the activity "${decision.activity}", which no waypoint offers`)];
  }
}

function repeated(elements: readonly { name: string }[], plural: string, element?: Subject['element']): RuleProblem[] {
  const twice = namesOf(elements).filter((name, index, all) => all.indexOf(name) < index);
  const subject = { title: `Two ${plural}`, element, part: element ? 'states' : plural };
  return [...new Set(twice)].map((name) => failure(subject, `are called "${name}", so only the first is used`));
}

/** Once factions are hostile, a behaviour finds no hostile for an NPC that has no enemies. */
function withoutEnemies(project: Project): RuleProblem[] {
  const rules = rulesWithNames(project);
  if (!hasHostility(rules)) return [];
  const peaceful = spawnedSides(project).filter(({ faction }) => !enemiesOf(rules, faction).length);
  return rules.behaviours.flatMap((behaviour) => {
    const { id, name } = behaviour;
    const spawn = peaceful.find((each) => each.behaviour === name);
    if (!spawn || !callsAtHostile(rules, behaviour).length) return [];
    const cause = spawn.faction
      ? `no faction is hostile to its NPCs of "${spawn.faction}"`
      : 'an NPC of it has no faction';
    const subject: Subject = { title: `The behaviour "${name}"`, element: { kind: 'behaviour', id } };
    return { ...caution(subject, `looks for a hostile, but ${cause}`, 'finds no hostile'), behaviour };
  });
}

export function checkNpcRules(project: Project): RuleProblem[] {
  if (!project.npcs) return [];
  const { behaviours, decisionTrees, units, gameActions, gameConditions } = project.npcs;
  const checker = new RuleChecker(project);
  const problems = [
    ...behaviours.flatMap((behaviour) => checker.behaviour(behaviour)),
    ...withoutEnemies(project),
    ...decisionTrees.flatMap(({ id, name, root }) =>
      checker.decision({ title: `The decision tree "${name}"`, element: { kind: 'decisionTree', id } }, root),
    ),
    ...units.flatMap(({ id, name, orders }) =>
      orders.flatMap((order, index) => {
        const title = `The order "${order.name}" of "${name}"`;
        const subject: Subject = { title, element: { kind: 'unit', id }, part: `order ${index + 1}` };
        const nameless = order.name ? [] : [caution({ ...subject, title: `An order of "${name}"` }, 'has no name')];
        return [...nameless, ...order.areas.flatMap((area) => checker.element(subject, 'areaType', area))];
      }),
    ),
    ...repeated(behaviours, 'behaviours'),
    ...repeated(decisionTrees, 'decision trees'),
    ...repeated(units, 'units'),
    ...repeated([...ACTIONS, ...gameActions], 'actions'),
    ...repeated([...CONDITIONS, ...gameConditions], 'conditions'),
  ];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
