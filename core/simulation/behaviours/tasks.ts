// Building blocks for actions that take several turns. A task yields to wait for its NPC's next turn.

import type { Work } from '../../navigation/search/work-meter.ts';
import { PRIORITY } from '../crowd/body.ts';
import type { LiveNpc } from '../live-npc.ts';
import type { Goal } from '../walking/goal.ts';

export type Task<Result = void> = Generator<void, Result>;

/** How long an action waits before it looks again for something that it could not find or reach. */
const RETRY_SECONDS = 1;
/** In seconds. Simulated time is a sum of ticks, so it has rounding errors. */
export const TIME_TOLERANCE = 1e-6;

export function* pause({ simulation }: LiveNpc, seconds: number): Task {
  for (const until = simulation.time + seconds - TIME_TOLERANCE; simulation.time < until; ) yield;
}

/** Has the planner run a search within its budget, and waits for the result. */
export function* search<Result>({ simulation: { planner } }: LiveNpc, work: Work<Result>): Task<Result> {
  const results: Result[] = [];
  const job = (function* () {
    results.push(yield* work);
  })();
  try {
    for (planner.begin(job); !results.length; ) yield;
    return results[0];
  } finally {
    planner.cancel(job);
  }
}

/** Makes the condition "No route" hold, and waits before another try. */
export function* fail(npc: LiveNpc, seconds = RETRY_SECONDS): Task {
  npc.blackboard.hasFailed = true;
  yield;
  yield* pause(npc, seconds);
}

/** Whether the NPC is on its way to a goal that the game gave it. */
export function isSentByGame({ walker: { goal, progress }, blackboard }: LiveNpc): boolean {
  return goal !== null && goal === blackboard.gameGoal && (progress === 'planning' || progress === 'walking');
}

/** Runs a task that moves the NPC, but not while the game has sent the NPC somewhere. */
export function* unlessSentByGame(npc: LiveNpc, task: Task): Task {
  try {
    while (isSentByGame(npc) || !task.next().done) yield;
  } finally {
    task.return();
  }
}

/** Returns the goal now in force. The same unreachable goal is not set again, so "no-route" is reported once. */
export function setGoal({ walker, blackboard }: LiveNpc, goal: Goal): Goal {
  const old = walker.goal;
  blackboard.ownsGoal = true;
  const isSame = old?.simScene === goal.simScene && old.x === goal.x && old.y === goal.y && old.within === goal.within;
  if (isSame && walker.progress === 'no-route' && !old.via.length && !goal.via.length) return old;
  walker.go(goal);
  return goal;
}

/** Returns whether the NPC arrived. If the game sends the NPC elsewhere meanwhile, it resumes this walk afterwards. */
export function* walk(npc: LiveNpc, wanted: Goal, givesUp: () => boolean = () => false): Task<boolean> {
  const { walker, blackboard } = npc;
  const goal = setGoal(npc, wanted);
  for (;;) {
    yield;
    if (givesUp() || goal.chaseTarget?.isRemoved) return false;
    if (walker.goal !== goal) {
      if (!walker.isUnderWay && walker.body.basePriority !== PRIORITY.steered) {
        blackboard.ownsGoal = true;
        walker.go(goal);
      }
    } else if (walker.progress === 'no-route') return false;
    else if (walker.progress !== 'planning') {
      blackboard.hasFailed = false;
      if (walker.progress === 'arrived') return true;
    }
  }
}

/** Walks to one stop of a longer round. Gives up if there is no route or the NPC is stuck. */
export function* visit(npc: LiveNpc, goal: Goal): Task {
  if (!(yield* walk(npc, goal, () => npc.progress === 'stuck'))) yield* fail(npc);
}

/** Retries, with a new goal each time, until the NPC arrives. */
export function* walkUntilArrived(npc: LiveNpc, findGoal: () => Goal | null | Task<Goal | null>): Task {
  for (;;) {
    const found = findGoal();
    const goal = found && Symbol.iterator in found ? yield* found : found;
    if (goal && (yield* walk(npc, goal))) return;
    yield* fail(npc);
  }
}
