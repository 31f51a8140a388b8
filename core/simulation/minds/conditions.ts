import { magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { Call, Condition, Value } from '../../scene/npcs/behaviours.ts';
import { CONDITIONS } from '../../scene/npcs/vocabulary.ts';
import { type Actor, siteOf, type Target } from '../actor.ts';
import { areaNameAt } from '../stage/site.ts';
import { keepFooting } from '../walking/footing.ts';
import { hasLineOfSight } from '../walking/pursuit.ts';
import { builtIn, ofGame } from './calling.ts';
import type { Judges } from './performers.ts';
import { findNpc, gapTo, knowsArea, targetsOf } from './targets.ts';
import { CLOCK_SLACK } from './tasks.ts';

const COMPARISONS = {
  '<=': (a: Value, b: Value) => a <= b,
  '<': (a: Value, b: Value) => a < b,
  '=': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a !== b,
  '>': (a: Value, b: Value) => a > b,
  '>=': (a: Value, b: Value) => a >= b,
};

/** For angles up to a half turn. By its series, since engines round `Math.cos` differently. */
function cosine(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let power = 20; power > 0; power -= 2) sum = 1 - (sum * radians * radians) / (power * (power - 1));
  return sum;
}

function isInView({ walker }: Actor, target: Target, angle: number): boolean {
  const { body } = walker;
  const site = siteOf(target);
  const [dx, dy] = [site.x - body.x, site.y - body.y];
  const isAhead = angle >= 360 || dx * body.headingX + dy * body.headingY >= cosine(angle / 2) * magnitude(dx, dy);
  return isAhead && hasLineOfSight(walker, site);
}

const JUDGES: Judges = {
  done: ({ mind }) => mind.isDone,
  arrived: ({ mind, progress }) => mind.hasArrived || progress === 'arrived',
  noRoute: ({ mind, progress }) => mind.hasFailed || progress === 'no-route',
  stuck: ({ progress }) => progress === 'stuck',
  timer: ({ mind, cast }, { seconds }) => cast.time - mind.entryTime >= seconds - CLOCK_SLACK,
  timeOfDay: ({ cast: { hour } }, { from, to }) => (from <= to ? hour >= from && hour < to : hour >= from || hour < to),
  near: (actor, { target, within }) => targetsOf(actor, target).some((each) => gapTo(actor, each) <= within),

  sees(actor, { target, within, angle }) {
    const seen = targetsOf(actor, target)
      .filter((each) => gapTo(actor, each) <= within)
      .sort((a, b) => gapTo(actor, a) - gapTo(actor, b))
      .find((each) => isInView(actor, each, angle));
    if (seen) actor.mind.sighted = seen;
    return seen !== undefined;
  },

  exists: (actor, { target }) => targetsOf(actor, target).length > 0,

  onArea(actor, { area }) {
    const { walker } = actor;
    if (!knowsArea(actor, area)) return false;
    keepFooting(walker.outermost);
    const { body, site, stage } = walker.outermost;
    if (!body.field || body.polygon === NOWHERE) return areaNameAt(site) === area;
    const under = body.field.mesh.regionOf[body.polygon].area;
    return stage.navScene.project.areaTypes.some(({ id, name }) => id === under && name === area);
  },

  value(actor, { name, is, value, of }) {
    const owner = findNpc(actor, of);
    if (!owner) return false;
    const [store, key] = owner.storeOf(name);
    const unset = typeof value === 'number' ? 0 : typeof value === 'string' && '';
    return COMPARISONS[is](store.get(key) ?? unset, value);
  },

  hasStatus: (actor, { status, target }) => findNpc(actor, target)?.statuses.has(status) ?? false,
  hasRole: ({ unitRole }, { role }) => unitRole === role,
  carries: ({ riders }, { count }) => riders.length >= count,
  chance: ({ cast }, { chance }) => cast.random() < chance,
  event: ({ mind }, { event }) => mind.heeds(event),
};

/** A condition that is missing fails. */
function judge(actor: Actor, call: Call): boolean {
  const own = builtIn(JUDGES, CONDITIONS, call);
  if (own) return own(actor);
  const { options, rules } = actor.cast;
  return Boolean(ofGame(actor, 'condition', options.conditions, rules.gameConditions, call)?.());
}

/** If all hold, the events that they asked for are used up. */
export function allHold(actor: Actor, conditions: readonly Condition[], mayRoll: boolean): boolean {
  // Between rolls, both "chance" and "not chance" fail.
  const holds = (each: Condition) => (mayRoll || each.name !== 'chance') && judge(actor, each) !== (each.not ?? false);
  return actor.mind.commitIf(() => conditions.every(holds));
}
