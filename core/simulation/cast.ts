import type { NpcRules } from '../scene/npcs/behaviours.ts';
import type { Actor } from './actor.ts';
import type { Simulation, SimulationEvent, SimulationOptions } from './types.ts';
import type { Commons } from './walking/walker.ts';

/** The simulation as its own NPCs and units see it. */
export interface Cast extends Commons, Simulation {
  time: number;
  readonly npcs: readonly Actor[];
  readonly rules: NpcRules;
  readonly options: SimulationOptions;
  random(): number;
  announce(event: SimulationEvent): void;
}
