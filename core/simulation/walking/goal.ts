import type { Point } from '../../navigation/types.ts';
import type { Site } from '../stage/site.ts';
import type { Occupant, Stage } from '../stage/stage.ts';

/** A walker as its pursuer sees it. */
export interface Quarry extends Occupant {
  readonly stage: Stage;
  readonly site: Site;
  readonly outermost: Quarry;
  readonly isRemoved: boolean;
}

export interface Goal extends Site {
  /** The goal moves with it. */
  quarry: Quarry | null;
  /** Near enough: from the body's centre to a point, or edge to edge with a quarry. */
  within: number;
  partial: boolean;
  /** To be passed in order. */
  via: readonly Point[];
  /** Lets a timer move the walker while nobody is near. */
  onRoads: boolean;
  /** Whether a goal that lies in a teleport means taking it. */
  takesTeleport: boolean;
  /** False once planning has found that no route gets there. */
  reachable: boolean;
  /** Where its route ends: the goal moved onto the mesh. */
  end: Point | null;
}

export function newGoal({ stage, x, y, surface }: Site, options: Partial<Goal> = {}): Goal {
  const usual = { quarry: null, within: 0, partial: false, via: [], onRoads: false, takesTeleport: false };
  return { stage, x, y, surface, ...usual, reachable: true, end: null, ...options };
}
