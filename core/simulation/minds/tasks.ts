// The steps from which lasting actions are made. A task yields to wait for its NPC's next turn.
import type { Actor } from '../actor.ts';
import { RANK } from '../crowd/body.ts';
import type { Goal } from '../walking/goal.ts';

export type Task<Result = void> = Generator<void, Result>;

/** How long an action waits before it looks again for something that it could not find or reach. */
const RETRY_SECONDS = 1;
/** Simulated time is a sum of ticks, and so a hair off. */
export const CLOCK_SLACK = 1e-6;

export function* pause({ cast }: Actor, seconds: number): Task {
  for (const until = cast.time + seconds - CLOCK_SLACK; cast.time < until; ) yield;
}

/** Makes the condition "No route" hold, and waits before another try. */
export function* fail(actor: Actor, seconds = RETRY_SECONDS): Task {
  actor.mind.hasFailed = true;
  yield;
  yield* pause(actor, seconds);
}

/** Sends the NPC off, and returns the goal in force. One that has no route stands, so that it is reported once. */
export function drive({ walker, mind }: Actor, goal: Goal): Goal {
  const old = walker.goal;
  mind.drives = true;
  const isSame = old?.stage === goal.stage && old.x === goal.x && old.y === goal.y && old.within === goal.within;
  if (isSame && walker.progress === 'no-route' && !old.via.length && !goal.via.length) return old;
  walker.go(goal);
  return goal;
}

/** Returns whether it arrived. If the game sends it elsewhere meanwhile, it comes back to this afterwards. */
export function* walk(actor: Actor, wanted: Goal, givesUp: () => boolean = () => false): Task<boolean> {
  const { walker, mind } = actor;
  const goal = drive(actor, wanted);
  for (;;) {
    yield;
    if (givesUp() || goal.quarry?.isRemoved) return false;
    if (walker.goal !== goal) {
      if (!walker.isUnderWay && walker.body.rank !== RANK.steered) walker.go(goal);
    } else if (walker.progress === 'no-route') return false;
    else if (walker.progress !== 'planning') {
      mind.hasFailed = false;
      if (walker.progress === 'arrived') return true;
    }
  }
}

/** For one stop of many: it moves on from one that it cannot get to. */
export function* visit(actor: Actor, goal: Goal): Task {
  if (!(yield* walk(actor, goal, () => actor.progress === 'stuck'))) yield* fail(actor);
}

/** Tries until it has arrived. */
export function* insist(actor: Actor, findGoal: () => Goal | null): Task {
  for (let goal = findGoal(); !goal || !(yield* walk(actor, goal)); goal = findGoal()) yield* fail(actor);
}
