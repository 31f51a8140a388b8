import type { Actor, Cast } from './actor.ts';
import type { LiveUnit } from './live-unit.ts';
import { rideAlong } from './riding.ts';
import { fireTrigger } from './triggers.ts';
import { shutDoors } from './walking/doors.ts';
import { keepFooting } from './walking/footing.ts';
import type { Planner } from './walking/planner.ts';
import { afterMoving, beforeMoving } from './walking/walk.ts';

/** In seconds. Within these, a tick is as long as it takes the quickest NPC to move by its own radius. */
const TICK = { shortest: 1 / 480, longest: 1 / 30 };
/** Even a body of no size gets ticks long enough to move this far. */
const LEAST_STRIDE = 2;
/** A step longer than this gets the planning budget anew each time that this much has passed. */
const BUDGET_SECONDS = 0.1;

type Running = Cast & { planner: Planner; units: readonly LiveUnit[] };

export function runStep(cast: Running, seconds: number, budget: number): void {
  const start = cast.time;
  let left = budget;
  for (let done = 0, granted = 0; done < seconds; ) {
    // The slack keeps a step of exactly one tick from becoming two.
    const ticks = Math.ceil((seconds - done) / longestTick(cast.npcs) - 1e-9);
    const length = ticks > 1 ? (seconds - done) / ticks : seconds - done;
    if (done - granted >= BUDGET_SECONDS) [left, granted] = [budget, done];
    left = tick(cast, length, left);
    done = ticks > 1 ? done + length : seconds;
    cast.time = start + done;
  }
}

function longestTick(actors: readonly Actor[]): number {
  let longest = TICK.longest;
  for (const { walker } of actors)
    longest = Math.min(longest, Math.max(walker.body.radius, LEAST_STRIDE) / walker.speed);
  return Math.max(longest, TICK.shortest);
}

/** Returns what is left of the planning budget. */
function tick(cast: Running, seconds: number, budget: number): number {
  const { stages, time } = cast;
  for (const unit of cast.units) unit.values.drain(seconds);
  for (const { runner, walker } of cast.npcs) {
    if (!runner.isActive || walker.isRemoved) continue;
    keepFooting(walker);
    runner.tick(time);
  }
  for (const stage of stages.opened) if (stage.heldDoors.size) shutDoors(stage, time);
  for (const { walker } of cast.npcs) beforeMoving(walker);
  const left = cast.planner.run(budget);
  for (const { crowd, walkers } of stages.opened) if (walkers.length) crowd.tick(walkers, seconds);
  for (const actor of cast.npcs) {
    const entered = afterMoving(actor.walker, seconds);
    if (entered) for (const zone of entered) fireTrigger(actor, zone);
  }
  for (const actor of cast.npcs) if (actor.carrier) rideAlong(actor);
  return left;
}
