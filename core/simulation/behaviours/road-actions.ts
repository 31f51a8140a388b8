import type { Decision } from '../../scene/npcs/behaviours.ts';
import { type LiveNpc, locationOf } from '../live-npc.ts';
import type { SceneLocation } from '../scenes/location.ts';
import type { Traveller, Waypoint } from '../scenes/road-network.ts';
import type { SimScene } from '../scenes/sim-scene.ts';
import { canWalk, firstExit } from '../walking/exit-route.ts';
import { type Goal, newGoal } from '../walking/goal.ts';
import type { Walker } from '../walking/walker.ts';
import { allHold } from './conditions.ts';
import type { ActionHandlers } from './handlers.ts';
import { findInScenes, findTarget } from './targets.ts';
import { fail, pause, search, type Task, walk } from './tasks.ts';

function travellerOf(walker: Walker): Traveller {
  const { simScene } = walker;
  return {
    keys: walker.space.filter.keys,
    canWalk: (from, to) => canWalk(walker, { ...from, simScene }, { ...to, simScene }),
  };
}

/** A goal that follows this scene's roads to the location, or to a teleport towards it. Null if no road leads there. */
function* roadGoal(npc: LiveNpc, location: SceneLocation): Task<Goal | null> {
  const { walker } = npc;
  const { simScene, context } = walker;
  const exit = canWalk(walker, walker.location, location)
    ? location
    : (yield* search(npc, firstExit(walker, location, context.planner.meter)))?.at;
  if (!exit || walker.simScene !== simScene) return null;
  const { network } = simScene.objects;
  const traveller = travellerOf(walker);
  const last = network.nearest(exit, (waypoint) => traveller.canWalk(waypoint, exit));
  const via = last ? network.findWay(walker.origin, traveller, (waypoint) => waypoint === last) : [];
  return via && newGoal(location, { via, onRoads: true });
}

/** Returns whether the NPC arrived. */
function* travelTo(npc: LiveNpc, location: SceneLocation): Task<boolean> {
  const { walker } = npc;
  for (let from: SimScene | null = null; from !== walker.simScene; ) {
    const { simScene } = walker;
    from = simScene;
    const goal = yield* roadGoal(npc, location);
    if (goal && (yield* walk(npc, goal, () => walker.simScene !== simScene))) return true;
  }
  return false;
}

function decide(npc: LiveNpc, decision: Decision): Decision & { kind: 'activity' } {
  if (decision.kind === 'activity') return decision;
  return decide(npc, allHold(npc, decision.conditions, true) ? decision.yes : decision.no);
}

/** A waypoint that offers the activity: the nearest by road in the NPC's scene, or else the first in another scene. */
function placeFor(npc: LiveNpc, activity: string): { location: SceneLocation; waypoint: Waypoint } | null {
  const { walker } = npc;
  const offers = ({ activities }: Waypoint) => activities.includes(activity);
  let waypoint: Waypoint | undefined;
  const location = findInScenes(npc, (simScene) => {
    const { network } = simScene.objects;
    waypoint =
      simScene === walker.simScene
        ? network.findWay(walker.origin, travellerOf(walker), offers)?.at(-1)
        : network.waypoints.find(offers);
    return waypoint;
  });
  return location && waypoint ? { location, waypoint } : null;
}

export const ROAD_ACTIONS = {
  *travel(npc, { target }) {
    for (; ; yield* fail(npc)) {
      const found = findTarget(npc, target);
      if (found && (yield* travelTo(npc, locationOf(found)))) return;
    }
  },

  *routine(npc, { tree }) {
    const { blackboard, walker, simulation } = npc;
    try {
      for (let settled: Goal | null = null; ; yield) {
        const root = simulation.rules.decisionTrees.find(({ name }) => name === tree)?.root;
        if (!root) {
          blackboard.reportMissing(`the decision tree "${tree}", which does not exist`);
          yield* fail(npc);
          continue;
        }
        const { activity, seconds } = decide(npc, root);
        if (!settled || walker.goal !== settled || activity !== npc.activity) {
          if (settled) npc.animate(blackboard.state?.animation ?? '');
          settled = null;
          npc.activity = activity;
          const place = placeFor(npc, activity);
          if (!place || !(yield* travelTo(npc, place.location))) {
            yield* fail(npc);
            continue;
          }
          settled = walker.goal;
          npc.report({ type: 'activity', activity, waypoint: place.waypoint.name });
          npc.animate(activity);
        }
        yield* pause(npc, seconds);
      }
    } finally {
      npc.activity = '';
    }
  },
} satisfies Partial<ActionHandlers>;
