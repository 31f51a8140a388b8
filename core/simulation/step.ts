import type { LiveNpc, SimulationContext } from './live-npc.ts';
import type { LiveUnit } from './live-unit.ts';
import { rideAlong } from './riding.ts';
import { fireTrigger } from './triggers.ts';
import { shutDoors } from './walking/doors.ts';
import { keepOnMesh } from './walking/mesh-placement.ts';
import type { Planner } from './walking/planner.ts';
import { afterMoving, beforeMoving } from './walking/walk.ts';

/** The limits of a tick, in seconds. Within them, no NPC moves further than its own radius in a tick. */
const TICK = { shortest: 1 / 480, longest: 1 / 30 };
/** In map units. Stands in for a smaller radius, so that tiny bodies do not force tiny ticks. */
const LEAST_TICK_DISTANCE = 2;
/** In a long step, the planning budget is refilled at this interval. */
const BUDGET_SECONDS = 0.1;

/** Routes that still work are planned again only with budget to spare, and this many a tick, so that orders come first. */
const SPARE_PLANS = 4;

type Running = SimulationContext & { planner: Planner; units: readonly LiveUnit[] };

export function runStep(simulation: Running, seconds: number, budget: number): void {
  const start = simulation.time;
  const { planner, simScenes } = simulation;
  planner.grant(budget, simScenes.revision);
  for (let done = 0, granted = 0; done < seconds; ) {
    // The small tolerance keeps rounding from splitting a step of exactly one tick in two.
    const ticks = Math.ceil((seconds - done) / longestTick(simulation.npcs) - 1e-9);
    const length = ticks > 1 ? (seconds - done) / ticks : seconds - done;
    if (done - granted >= BUDGET_SECONDS) {
      planner.grant(budget, simScenes.revision);
      granted = done;
    }
    tick(simulation, length);
    done = ticks > 1 ? done + length : seconds;
    simulation.time = start + done;
  }
}

function longestTick(npcs: readonly LiveNpc[]): number {
  let longest = TICK.longest;
  for (const { walker } of npcs)
    longest = Math.min(longest, Math.max(walker.body.radius, LEAST_TICK_DISTANCE) / walker.speed);
  return Math.max(longest, TICK.shortest);
}

function tick(simulation: Running, seconds: number): void {
  const { simScenes, time } = simulation;
  for (const unit of simulation.units) unit.values.drain(seconds);
  for (const { runner, walker } of simulation.npcs) {
    if (!runner.isActive || walker.isRemoved) continue;
    keepOnMesh(walker);
    runner.tick(time);
  }
  for (const simScene of simScenes.opened) if (simScene.heldDoors.size) shutDoors(simScene, time);
  for (const { walker } of simulation.npcs) beforeMoving(walker);
  simulation.planner.run();
  simulation.sparePlans = simulation.planner.meter.isSpent ? 0 : SPARE_PLANS;
  for (const { crowd, walkers } of simScenes.opened) if (walkers.length) crowd.tick(walkers, seconds);
  for (const npc of simulation.npcs) {
    // The move may end with a teleport, but the zones belong to this scene.
    const { simScene } = npc.walker;
    const entered = afterMoving(npc.walker, seconds);
    if (entered) for (const zone of entered) fireTrigger(npc, zone, simScene);
  }
  for (const npc of simulation.npcs) if (npc.carrier) rideAlong(npc);
}
