import { distance, type Point } from '../../geometry/point.ts';
import { castRay } from '../../navigation/ground/ray.ts';
import { findNearestArea, findNearestItem } from '../../navigation/queries/find-nearest.ts';
import { parseTarget, stopAsTarget, type TargetArgument } from '../../scene/npcs/targets.ts';
import { LiveNpc, locationOf, type Target } from '../live-npc.ts';
import { pointOf, type SceneLocation } from '../scenes/location.ts';
import { inSpaceOf, ROUTE_WORK } from '../walking/budget.ts';
import { newGoal } from '../walking/goal.ts';
import { meshPointOf } from '../walking/mesh-placement.ts';
import { isWithinReach } from '../walking/pursuit.ts';
import type { ActionHandlers } from './handlers.ts';
import { sweepPattern } from './sweep-pattern.ts';
import { findTarget, gapTo, knowsArea } from './targets.ts';
import { fail, pause, search, setGoal, type Task, visit, walk, walkUntilArrived } from './tasks.ts';

/** A fleeing NPC compares `tries` random points, and runs to the best one for at least `seconds`. */
const FLEE = { seconds: 0.6, tries: 8 };

function randomLocation({ walker, simulation }: LiveNpc, around: SceneLocation, radius: number): SceneLocation | null {
  const options = { ...walker.access, radius: Math.max(0, radius), seed: simulation.random() };
  simulation.planner.meter.count(ROUTE_WORK.point);
  const point = around.simScene.scene.navigator(walker.agent.name).randomPoint(pointOf(around), options);
  return point && { ...point, simScene: around.simScene };
}

/** Chases the target until `isOver` is true. The target is looked up again at every turn. */
export function* chaseUntil(
  npc: LiveNpc,
  find: () => Target | null,
  within: number,
  isOver: (target: Target) => boolean,
): Task<Target> {
  const { walker, blackboard } = npc;
  for (let last: Target | null = null; ; yield) {
    const target = find();
    blackboard.hasFailed = !target || target === npc;
    if (!target || target === npc) {
      if (last) walker.stop();
      last = null;
      continue;
    }
    if (isOver(target)) return target;
    const chaseTarget = target instanceof LiveNpc ? target.walker : null;
    const location = locationOf(target);
    const { goal } = walker;
    const isAfterIt = chaseTarget ? goal?.chaseTarget === chaseTarget : goal?.x === location.x && goal.y === location.y;
    if (!isAfterIt && !npc.carrier) setGoal(npc, newGoal(location, { chaseTarget, within }));
    last = target;
  }
}

function findFleePoint(npc: LiveNpc, threat: Point, safe: number): SceneLocation {
  const { walker } = npc;
  const { body, location } = walker;
  const candidates = Array.from({ length: FLEE.tries }, () => randomLocation(npc, location, 2 * safe) ?? location);
  const meshPoint = meshPointOf(walker);
  const scale = safe / (distance(body, threat) || 1);
  if (meshPoint) {
    const { x, y } = castRay(meshPoint, body.x + (body.x - threat.x) * scale, body.y + (body.y - threat.y) * scale);
    candidates.push({ ...location, x, y });
  }
  // A point that is nearer to the threat than to the NPC scores less, but may still win for a cornered NPC.
  const score = (fleePoint: SceneLocation) => {
    const fromThreat = distance(fleePoint, threat);
    return (fromThreat >= safe ? 5 * safe : fromThreat) - 3 * Math.max(0, distance(fleePoint, body) - fromThreat);
  };
  return candidates.reduce((best, fleePoint) => (score(fleePoint) > score(best) ? fleePoint : best));
}

export const MOVING_ACTIONS = {
  goTo: (npc, { target, within, partial }) =>
    walkUntilArrived(npc, () => {
      const found = findTarget(npc, target);
      if (!found) return null;
      // Two NPCs cannot stand on the same point, so touching counts as arriving.
      const least = found instanceof LiveNpc ? found.radius + npc.radius + 1 : 0;
      const takesTeleport = (typeof target === 'string' ? parseTarget(target) : target)?.kind === 'object';
      return newGoal(locationOf(found), { within: Math.max(least, within), partial, takesTeleport });
    }),

  *patrol(npc, { waypoints, order, pause: seconds }) {
    const locationAt = (stop: TargetArgument) => findTarget(npc, stopAsTarget(stop));
    const round = order === 'back and forth' ? [...waypoints, ...waypoints.slice(1, -1).reverse()] : waypoints;
    const gaps = waypoints.map(locationAt).map((location) => (location ? gapTo(npc, location) : Infinity));
    let index = order === 'once' ? 0 : Math.max(0, gaps.indexOf(Math.min(...gaps)));
    for (; order !== 'once' || index < round.length; index++) {
      const location = round.length ? locationAt(round[index % round.length]) : null;
      yield* location ? visit(npc, newGoal(locationOf(location), { onRoads: true })) : fail(npc, 0);
      yield* pause(npc, seconds);
    }
  },

  *wander(npc, { around, radius, pause: seconds }) {
    for (;;) {
      const centre = findTarget(npc, around);
      const location = centre && randomLocation(npc, locationOf(centre), radius);
      yield* location ? visit(npc, newGoal(location)) : fail(npc);
      yield* pause(npc, seconds);
    }
  },

  *chase(npc, { target, reach }) {
    const { walker } = npc;
    const isCaught = (found: Target) =>
      found instanceof LiveNpc
        ? isWithinReach(walker, found.walker, reach) || (walker.goal?.chaseTarget === found.walker && npc.arrived)
        : gapTo(npc, found) <= reach;
    npc.blackboard.target = yield* chaseUntil(npc, () => findTarget(npc, target), reach, isCaught);
  },

  *follow(npc, { target, distance: within }) {
    yield* chaseUntil(
      npc,
      () => findTarget(npc, target),
      within,
      () => false,
    );
  },

  *flee(npc, { target, distance: safe }) {
    let hasRun = false;
    for (let threat = findTarget(npc, target); threat && gapTo(npc, threat) < safe; ) {
      const [currentThreat, seenAt, since] = [threat, locationOf(threat), npc.simulation.time];
      const fleePoint = findFleePoint(
        npc,
        seenAt,
        safe + npc.radius + (currentThreat instanceof LiveNpc ? currentThreat.radius : 0),
      );
      const isStale = () =>
        npc.simulation.time >= since + FLEE.seconds && distance(locationOf(currentThreat), seenAt) > safe / 8;
      const isOver = () => gapTo(npc, currentThreat) >= safe || isStale() || npc.progress === 'stuck';
      if (!(yield* walk(npc, newGoal(fleePoint), isOver)) && !isOver()) yield* fail(npc);
      hasRun = true;
      threat = findTarget(npc, target);
    }
    if (hasRun) npc.stop();
  },

  goToItem: (npc, { tags }) =>
    walkUntilArrived(npc, function* () {
      const { walker } = npc;
      const { simScene, context } = walker;
      const query = inSpaceOf(walker, (space) => findNearestItem(space, walker.origin, tags, context.planner.meter));
      const end = (yield* search(npc, query))?.path.points.at(-1);
      if (!end || walker.simScene !== simScene) return null;
      npc.blackboard.target = { ...pointOf(end), simScene };
      return newGoal(npc.blackboard.target);
    }),

  goToArea: (npc, { area }) =>
    walkUntilArrived(npc, function* () {
      const { walker } = npc;
      const { navigator, simScene, body, context } = walker;
      if (!knowsArea(npc, area)) return null;
      const areas = navigator.areaIds([area]);
      const query = inSpaceOf(walker, (space) => findNearestArea(space, walker.origin, areas, context.planner.meter));
      const points = (yield* search(npc, query))?.points ?? [];
      const [before, end] = [points.at(-2), points.at(-1)];
      if (!end || walker.simScene !== simScene) return null;
      // The route ends exactly on the area's edge. Go a little further, so that "Area underfoot" holds.
      const scale = before ? Math.max(1, body.radius / 2) / (distance(before, end) || Infinity) : 0;
      const inside = {
        ...end,
        x: end.x + (end.x - (before?.x ?? 0)) * scale,
        y: end.y + (end.y - (before?.y ?? 0)) * scale,
      };
      return newGoal({ ...(navigator.areaAt(inside) === area ? inside : end), simScene });
    }),

  sweep: (npc, { around, radius, spacing, pattern, area }) =>
    walkUntilArrived(npc, () => {
      const found = findTarget(npc, around);
      if (!found || (area && !knowsArea(npc, area))) return null;
      const centre = locationOf(found);
      const { navigator, origin, access, simScene } = npc.walker;
      if (centre.simScene !== simScene) return null;
      const via = sweepPattern(pattern, centre, radius, spacing).filter((point) => {
        const under = navigator.areaAt(point);
        return under !== null && (!area || under === area) && navigator.reachable(origin, point, access);
      });
      const last = via.pop();
      return last ? newGoal({ ...last, simScene }, { via }) : null;
    }),
} satisfies Partial<ActionHandlers>;
