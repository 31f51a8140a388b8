import type { Decision } from '../../scene/npcs/behaviours.ts';
import { type Actor, siteOf } from '../actor.ts';
import type { Traveller, Waypoint } from '../stage/network.ts';
import type { Site } from '../stage/site.ts';
import type { Stage } from '../stage/stage.ts';
import { type Goal, newGoal } from '../walking/goal.ts';
import { canWalk, firstTeleport } from '../walking/teleport-route.ts';
import type { Walker } from '../walking/walker.ts';
import { allHold } from './conditions.ts';
import type { Performers } from './performers.ts';
import { findInScenes, findTarget } from './targets.ts';
import { fail, pause, type Task, walk } from './tasks.ts';

function travellerOf(walker: Walker): Traveller {
  const { stage } = walker;
  return {
    keys: walker.space.filter.keys,
    canWalk: (from, to) => canWalk(walker, { ...from, stage }, { ...to, stage }),
  };
}

/** By the roads of this scene, to the site or to the teleport that leads towards it. Null if they do not go there. */
function roadGoal(walker: Walker, site: Site): Goal | null {
  const { network } = walker.stage.objects;
  const exit = canWalk(walker, walker.site, site) ? site : firstTeleport(walker, site)?.at;
  if (!exit) return null;
  const traveller = travellerOf(walker);
  const last = network.nearest(exit, (waypoint) => traveller.canWalk(waypoint, exit));
  const via = last ? network.way(walker.origin, traveller, (waypoint) => waypoint === last) : [];
  return via && newGoal(site, { via, onRoads: true });
}

/** Returns whether it got there. */
function* travelTo(actor: Actor, site: Site): Task<boolean> {
  const { walker } = actor;
  for (let from: Stage | null = null; from !== walker.stage; ) {
    const { stage } = walker;
    from = stage;
    const goal = roadGoal(walker, site);
    if (goal && (yield* walk(actor, goal, () => walker.stage !== stage))) return true;
  }
  return false;
}

function decide(actor: Actor, decision: Decision): Decision & { kind: 'activity' } {
  if (decision.kind === 'activity') return decision;
  return decide(actor, allHold(actor, decision.conditions, true) ? decision.yes : decision.no);
}

/** The nearest by road in its own scene, or else any in another. */
function placeFor(actor: Actor, activity: string): { site: Site; waypoint: Waypoint } | null {
  const { walker } = actor;
  const offers = ({ activities }: Waypoint) => activities.includes(activity);
  let waypoint: Waypoint | undefined;
  const site = findInScenes(actor, (stage) => {
    const { network } = stage.objects;
    waypoint =
      stage === walker.stage
        ? network.way(walker.origin, travellerOf(walker), offers)?.at(-1)
        : network.waypoints.find(offers);
    return waypoint;
  });
  return site && waypoint ? { site, waypoint } : null;
}

export const ROAD_ACTIONS = {
  *travel(actor, { target }) {
    for (; ; yield* fail(actor)) {
      const found = findTarget(actor, target);
      if (found && (yield* travelTo(actor, siteOf(found)))) return;
    }
  },

  *routine(actor, { tree }) {
    const { mind, walker, cast } = actor;
    try {
      for (let settled: Goal | null = null; ; yield) {
        const root = cast.rules.decisionTrees.find(({ name }) => name === tree)?.root;
        if (!root) {
          mind.complain(`the decision tree "${tree}", which does not exist`);
          yield* fail(actor);
          continue;
        }
        const { activity, seconds } = decide(actor, root);
        if (!settled || walker.goal !== settled || activity !== actor.activity) {
          if (settled) actor.animate(mind.state?.animation ?? '');
          settled = null;
          actor.activity = activity;
          const place = placeFor(actor, activity);
          if (!place || !(yield* travelTo(actor, place.site))) {
            yield* fail(actor);
            continue;
          }
          settled = walker.goal;
          actor.report({ type: 'activity', activity, waypoint: place.waypoint.name });
          actor.animate(activity);
        }
        yield* pause(actor, seconds);
      }
    } finally {
      actor.activity = '';
    }
  },
} satisfies Partial<Performers>;
