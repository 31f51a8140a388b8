import { magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { Call, Condition, Value } from '../../scene/npcs/behaviours.ts';
import { CONDITIONS } from '../../scene/npcs/vocabulary.ts';
import { type LiveNpc, locationOf, type Target } from '../live-npc.ts';
import { areaNameAt } from '../scenes/location.ts';
import { keepOnMesh } from '../walking/mesh-placement.ts';
import { hasLineOfSight } from '../walking/pursuit.ts';
import { bindBuiltIn, bindGameFunction } from './bind-call.ts';
import type { ConditionHandlers } from './handlers.ts';
import { findNpc, gapTo, knowsArea, targetsOf } from './targets.ts';
import { TIME_TOLERANCE } from './tasks.ts';

const COMPARISONS = {
  '<=': (a: Value, b: Value) => a <= b,
  '<': (a: Value, b: Value) => a < b,
  '=': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a !== b,
  '>': (a: Value, b: Value) => a > b,
  '>=': (a: Value, b: Value) => a >= b,
};

/** For angles up to 180 degrees. Uses the Taylor series, since engines round `Math.cos` differently. */
function cosine(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let power = 20; power > 0; power -= 2) sum = 1 - (sum * radians * radians) / (power * (power - 1));
  return sum;
}

function isInView({ walker }: LiveNpc, target: Target, angle: number): boolean {
  const { body } = walker;
  const location = locationOf(target);
  const [dx, dy] = [location.x - body.x, location.y - body.y];
  const isAhead = angle >= 360 || dx * body.headingX + dy * body.headingY >= cosine(angle / 2) * magnitude(dx, dy);
  return isAhead && hasLineOfSight(walker, location);
}

const CONDITION_HANDLERS: ConditionHandlers = {
  done: ({ blackboard }) => blackboard.isDone,
  arrived: ({ blackboard, progress }) => blackboard.hasArrived || progress === 'arrived',
  noRoute: ({ blackboard, progress }) => blackboard.hasFailed || progress === 'no-route',
  stuck: ({ progress }) => progress === 'stuck',
  timer: ({ blackboard, simulation }, { seconds }) =>
    simulation.time - blackboard.entryTime >= seconds - TIME_TOLERANCE,
  timeOfDay: ({ simulation: { hour } }, { from, to }) =>
    from <= to ? hour >= from && hour < to : hour >= from || hour < to,
  near: (npc, { target, within }) => targetsOf(npc, target).some((each) => gapTo(npc, each) <= within),

  sees(npc, { target, within, angle }) {
    const seen = targetsOf(npc, target)
      .filter((each) => gapTo(npc, each) <= within)
      .sort((a, b) => gapTo(npc, a) - gapTo(npc, b))
      .find((each) => isInView(npc, each, angle));
    if (seen) npc.blackboard.sighted = seen;
    return seen !== undefined;
  },

  exists: (npc, { target }) => targetsOf(npc, target).length > 0,

  onArea(npc, { area }) {
    const { walker } = npc;
    if (!knowsArea(npc, area)) return false;
    keepOnMesh(walker.outermost);
    const { body, location, simScene } = walker.outermost;
    if (!body.field || body.polygon === NOWHERE) return areaNameAt(location) === area;
    const under = body.field.mesh.regionOf[body.polygon].area;
    return simScene.navScene.project.areaTypes.some(({ id, name }) => id === under && name === area);
  },

  value(npc, { name, is, value, of }) {
    const owner = findNpc(npc, of);
    if (!owner) return false;
    const [store, key] = owner.storeOf(name);
    const unset = typeof value === 'number' ? 0 : typeof value === 'string' && '';
    return COMPARISONS[is](store.get(key) ?? unset, value);
  },

  hasStatus: (npc, { status, target }) => findNpc(npc, target)?.statuses.has(status) ?? false,
  hasRole: ({ unitRole }, { role }) => unitRole === role,
  carries: ({ riders }, { count }) => riders.length >= count,
  chance: ({ simulation }, { chance }) => simulation.random() < chance,
  event: ({ blackboard }, { event }) => blackboard.matchEvent(event),
};

/** Tests a built-in condition or one of the game's. An unknown condition is false. */
function testCondition(npc: LiveNpc, call: Call): boolean {
  const own = bindBuiltIn(CONDITION_HANDLERS, CONDITIONS, call);
  if (own) return own(npc);
  const { options, rules } = npc.simulation;
  return Boolean(bindGameFunction(npc, 'condition', options.conditions, rules.gameConditions, call)?.());
}

/** If all conditions hold, the events that they matched are used up. */
export function allHold(npc: LiveNpc, conditions: readonly Condition[], mayRoll: boolean): boolean {
  // Between rolls, both "chance" and "not chance" fail.
  const holds = (each: Condition) =>
    (mayRoll || each.name !== 'chance') && testCondition(npc, each) !== (each.not ?? false);
  return npc.blackboard.commitIf(() => conditions.every(holds));
}
