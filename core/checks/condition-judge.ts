import {
  type Argument,
  type Behaviour,
  type Call,
  type Condition,
  npcRulesOf,
  type State,
  sortedArguments,
} from '../scene/npcs/behaviours.ts';
import { actionsIn } from '../scene/npcs/calls.ts';
import { PLAYER } from '../scene/npcs/hostility.ts';
import { parseTarget } from '../scene/npcs/targets.ts';
import { objectsWithRole } from '../scene/objects-with-role.ts';
import type { Project } from '../scene/project.ts';
import { type Arguments, argumentsOf, isEndless, labelOf } from './built-in-calls.ts';

/** The simulation sends these itself. */
const BUILT_IN_EVENTS = ['trap', 'boarded', 'carried', 'dropped'];
const PLACE_TARGETS = ['home', 'waypoint', 'object'];

/** Where a condition is tested. A decision tree has neither part, and a transition from any state has no state. */
export interface ConditionPlace {
  behaviour?: Behaviour;
  state?: State;
}

/** What a condition always gives, and the reason. */
type Verdict = [holds: boolean, reason: string];

function verdictOnHours(from: number, to: number): Verdict | null {
  const [start, end] = [from, to].map((hour) => Math.max(0, Math.min(24, hour)));
  const hours = from <= to ? end - start : 24 - start + end;
  if (hours === 0) return [false, `no hour is from ${from} up to ${to}`];
  return hours === 24 ? [true, 'its hours cover the whole day'] : null;
}

function verdictOnBounds({ name, is, value, of }: Arguments, behaviour?: Behaviour): Verdict | null {
  const definition = behaviour?.values.find((each) => each.name === name);
  if (of !== 'self' || typeof value !== 'number' || typeof definition?.initial !== 'number') return null;
  const { least = -Infinity, most = Infinity } = definition;
  if (value < least || (value === least && (is === '<' || is === '>='))) {
    return [is === '>' || is === '>=' || is === '!=', `"${name}" never goes below ${least}`];
  }
  if (value > most || (value === most && (is === '>' || is === '<='))) {
    return [is === '<' || is === '<=' || is === '!=', `"${name}" never goes above ${most}`];
  }
  return null;
}

function verdictOnPlace(target: Argument): Verdict | null {
  const parsed = typeof target === 'string' ? parseTarget(target) : target;
  const isPlace = typeof parsed === 'object' && parsed && 'kind' in parsed && PLACE_TARGETS.includes(parsed.kind);
  return isPlace ? [false, 'its target is a place and not an NPC'] : null;
}

/** Finds the conditions of a project that can never hold. */
export class ConditionJudge {
  /** The words that something in the project gives to NPCs. */
  private readonly given: Record<'event' | 'status' | 'role', Set<unknown>>;

  constructor(project: Project) {
    this.given = wordsGivenIn(project);
  }

  /** Null if the condition may hold, together with the others. */
  whyNever(condition: Condition, others: readonly Condition[], place: ConditionPlace): string | null {
    const verdict = this.verdictOn(condition, place);
    if (verdict && verdict[0] === Boolean(condition.not)) return verdict[1];
    const textOf = (call: Call) => JSON.stringify([call.name, sortedArguments(argumentsOf(call))]);
    const isDenied = others.some((other) => other.not && textOf(other) === textOf(condition));
    return isDenied && !condition.not && condition.name !== 'chance' ? 'its opposite must hold too' : null;
  }

  private verdictOn(condition: Condition, { behaviour, state }: ConditionPlace): Verdict | null {
    const given = argumentsOf(condition);
    switch (condition.name) {
      case 'done': {
        const endless = state?.enter.find(isEndless);
        return endless ? [false, `"${labelOf(endless)}" never finishes`] : null;
      }
      case 'timeOfDay':
        return verdictOnHours(Number(given.from), Number(given.to));
      case 'chance':
        return Number(given.chance) <= 0 || Number(given.chance) >= 1
          ? [Number(given.chance) >= 1, `its chance is ${given.chance}`]
          : null;
      case 'timer':
        return Number(given.seconds) <= 0 ? [true, `its time is ${given.seconds}`] : null;
      case 'carries':
        return Number(given.count) <= 0 ? [true, `its count is ${given.count}`] : null;
      case 'sees':
        return given.angle === 0 ? [false, 'its field of view is 0'] : null;
      case 'value':
        return verdictOnPlace(given.of) ?? verdictOnBounds(given, behaviour);
      case 'hasStatus':
        return verdictOnPlace(given.target) ?? this.verdictOnWord('status', given.status);
      case 'hasRole':
        return this.verdictOnWord('role', given.role);
      case 'event':
        return this.verdictOnWord('event', given.event);
      default:
        return null;
    }
  }

  private verdictOnWord(kind: keyof ConditionJudge['given'], word: Argument): Verdict | null {
    if (word === '' || this.given[kind].has(word)) return null;
    const verb = kind === 'event' ? 'sends' : 'gives';
    return [false, `nothing in the project ${verb} the ${kind} "${word}". Dismiss this if your game does`];
  }
}

function wordsGivenIn(project: Project): ConditionJudge['given'] {
  const { behaviours, units } = npcRulesOf(project);
  const actions = behaviours.flatMap(actionsIn).map((call) => ({ call, given: argumentsOf(call) }));
  const everyRole = <Kind extends 'spawn' | 'trap'>(kind: Kind) =>
    project.scenes.flatMap((scene) => objectsWithRole(scene, kind).map(({ object }) => object.role));
  const spawns = everyRole('spawn');
  return {
    event: new Set([
      ...BUILT_IN_EVENTS,
      ...units.flatMap(({ orders }) => orders.map(({ name }) => name)),
      ...actions.flatMap(({ call, given }) => (call.name === 'send' && given.to !== 'game' ? given.event : [])),
    ]),
    status: new Set([
      PLAYER,
      ...spawns.flatMap(({ statuses = [] }) => statuses),
      ...everyRole('trap').map(({ status }) => status),
      ...actions.flatMap(({ call, given }) => (call.name === 'setStatus' && given.on ? given.status : [])),
    ]),
    role: new Set(spawns.map(({ unitRole }) => unitRole)),
  };
}
