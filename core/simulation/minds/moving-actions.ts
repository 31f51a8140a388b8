import { distance, type Point } from '../../geometry/point.ts';
import { castRay } from '../../navigation/ground/ray.ts';
import { Actor, siteOf, type Target } from '../actor.ts';
import { pointOf, type Site } from '../stage/site.ts';
import { meshPointOf } from '../walking/footing.ts';
import { newGoal } from '../walking/goal.ts';
import { isWithinReach } from '../walking/pursuit.ts';
import type { Performers } from './performers.ts';
import { sweepPattern } from './sweep-pattern.ts';
import { findTarget, gapTo, knowsArea } from './targets.ts';
import { drive, fail, insist, pause, type Task, visit, walk } from './tasks.ts';

/** How long one that flees keeps to a refuge at least, in seconds, and how many random ones it weighs. */
const FLEE = { seconds: 0.6, tries: 8 };

function randomSite({ walker, cast }: Actor, around: Site, radius: number): Site | null {
  const options = { ...walker.access, radius: Math.max(0, radius), seed: cast.random() };
  const point = around.stage.scene.navigator(walker.agent.name).randomPoint(pointOf(around), options);
  return point && { ...point, stage: around.stage };
}

/** Stays after the target, which may change as it goes, until `isOver` says so. */
export function* keepAfter(
  actor: Actor,
  find: () => Target | null,
  within: number,
  isOver: (target: Target) => boolean,
): Task<Target> {
  const { walker, mind } = actor;
  for (let last: Target | null = null; ; yield) {
    const target = find();
    mind.hasFailed = !target || target === actor;
    if (!target || target === actor) {
      if (last) walker.stop();
      last = null;
      continue;
    }
    if (isOver(target)) return target;
    const quarry = target instanceof Actor ? target.walker : null;
    const site = siteOf(target);
    const { goal } = walker;
    const isAfterIt = quarry ? goal?.quarry === quarry : goal?.x === site.x && goal.y === site.y;
    if (!isAfterIt && !actor.carrier) drive(actor, newGoal(site, { quarry, within }));
    last = target;
  }
}

function refugeFrom(actor: Actor, threat: Point, safe: number): Site {
  const { walker } = actor;
  const { body, site } = walker;
  const refuges = Array.from({ length: FLEE.tries }, () => randomSite(actor, site, 2 * safe) ?? site);
  const meshPoint = meshPointOf(walker);
  const scale = safe / (distance(body, threat) || 1);
  if (meshPoint) {
    const { x, y } = castRay(meshPoint, body.x + (body.x - threat.x) * scale, body.y + (body.y - threat.y) * scale);
    refuges.push({ ...site, x, y });
  }
  // A refuge that the threat is nearer to lies past it, but a cornered NPC dashes past if only that is safe.
  const worth = (refuge: Site) => {
    const fromThreat = distance(refuge, threat);
    return (fromThreat >= safe ? 5 * safe : fromThreat) - 3 * Math.max(0, distance(refuge, body) - fromThreat);
  };
  return refuges.reduce((best, refuge) => (worth(refuge) > worth(best) ? refuge : best));
}

export const MOVING_ACTIONS = {
  goTo: (actor, { target, within, partial }) =>
    insist(actor, () => {
      const found = findTarget(actor, target);
      if (!found) return null;
      // Nobody can stand where another does.
      const least = found instanceof Actor ? found.radius + actor.radius + 1 : 0;
      const takesTeleport = target.startsWith('object:');
      return newGoal(siteOf(found), { within: Math.max(least, within), partial, takesTeleport });
    }),

  *patrol(actor, { waypoints, order, pause: seconds }) {
    const siteAt = (name: string) => findTarget(actor, `waypoint:${name}`);
    const round = order === 'back and forth' ? [...waypoints, ...waypoints.slice(1, -1).reverse()] : waypoints;
    const gaps = waypoints.map(siteAt).map((site) => (site ? gapTo(actor, site) : Infinity));
    let index = order === 'once' ? 0 : Math.max(0, gaps.indexOf(Math.min(...gaps)));
    for (; order !== 'once' || index < round.length; index++) {
      const site = round.length ? siteAt(round[index % round.length]) : null;
      yield* site ? visit(actor, newGoal(siteOf(site), { onRoads: true })) : fail(actor, 0);
      yield* pause(actor, seconds);
    }
  },

  *wander(actor, { around, radius, pause: seconds }) {
    for (;;) {
      const centre = findTarget(actor, around);
      const site = centre && randomSite(actor, siteOf(centre), radius);
      yield* site ? visit(actor, newGoal(site)) : fail(actor);
      yield* pause(actor, seconds);
    }
  },

  *chase(actor, { target, reach }) {
    const { walker } = actor;
    const isCaught = (found: Target) =>
      found instanceof Actor
        ? isWithinReach(walker, found.walker, reach) || (walker.goal?.quarry === found.walker && actor.arrived)
        : gapTo(actor, found) <= reach;
    actor.mind.target = yield* keepAfter(actor, () => findTarget(actor, target), reach, isCaught);
  },

  *follow(actor, { target, distance: within }) {
    yield* keepAfter(
      actor,
      () => findTarget(actor, target),
      within,
      () => false,
    );
  },

  *flee(actor, { target, distance: safe }) {
    let hasRun = false;
    for (let threat = findTarget(actor, target); threat && gapTo(actor, threat) < safe; ) {
      const [feared, seenAt, since] = [threat, siteOf(threat), actor.cast.time];
      const refuge = refugeFrom(actor, seenAt, safe + actor.radius + (feared instanceof Actor ? feared.radius : 0));
      const isStale = () => actor.cast.time >= since + FLEE.seconds && distance(siteOf(feared), seenAt) > safe / 8;
      const isOver = () => gapTo(actor, feared) >= safe || isStale() || actor.progress === 'stuck';
      if (!(yield* walk(actor, newGoal(refuge), isOver)) && !isOver()) yield* fail(actor);
      hasRun = true;
      threat = findTarget(actor, target);
    }
    if (hasRun) actor.stop();
  },

  goToItem: (actor, { tags }) =>
    insist(actor, () => {
      const { navigator, origin, access, stage } = actor.walker;
      const end = navigator.findNearest(origin, { ...access, tags })?.path.points.at(-1);
      if (!end) return null;
      actor.mind.target = { ...pointOf(end), stage };
      return newGoal(actor.mind.target);
    }),

  goToArea: (actor, { area }) =>
    insist(actor, () => {
      const { navigator, origin, access, stage, body } = actor.walker;
      if (!knowsArea(actor, area)) return null;
      const points = navigator.findNearestArea(origin, { ...access, areas: [area] })?.points ?? [];
      const [before, end] = [points.at(-2), points.at(-1)];
      if (!end) return null;
      // The route ends on the area's very edge, where "Area underfoot" could say either.
      const scale = before ? Math.max(1, body.radius / 2) / (distance(before, end) || Infinity) : 0;
      const inside = {
        ...end,
        x: end.x + (end.x - (before?.x ?? 0)) * scale,
        y: end.y + (end.y - (before?.y ?? 0)) * scale,
      };
      return newGoal({ ...(navigator.areaAt(inside) === area ? inside : end), stage });
    }),

  sweep: (actor, { around, radius, spacing, pattern, area }) =>
    insist(actor, () => {
      const found = findTarget(actor, around);
      if (!found || (area && !knowsArea(actor, area))) return null;
      const centre = siteOf(found);
      const { navigator, origin, access, stage } = actor.walker;
      if (centre.stage !== stage) return null;
      const via = sweepPattern(pattern, centre, radius, spacing).filter((point) => {
        const under = navigator.areaAt(point);
        return under !== null && (!area || under === area) && navigator.reachable(origin, point, access);
      });
      const last = via.pop();
      return last ? newGoal({ ...last, stage }, { via }) : null;
    }),
} satisfies Partial<Performers>;
