import type { Point } from '../../navigation/types.ts';
import type { SceneLocation } from '../scenes/location.ts';
import type { Occupant, SimScene } from '../scenes/sim-scene.ts';

/** A walker as its pursuer sees it. */
export interface ChaseTarget extends Occupant {
  readonly simScene: SimScene;
  readonly outermost: ChaseTarget;
  readonly isRemoved: boolean;
}

export interface Goal extends SceneLocation {
  /** The walker being chased. The goal moves with it. */
  chaseTarget: ChaseTarget | null;
  /** The arrival distance: from the body's centre to a point, or from edge to edge with a chase target. */
  within: number;
  partial: boolean;
  /** Points to pass on the way, in order. */
  via: readonly Point[];
  /** Lets a timer move the walker while nobody is near. */
  onRoads: boolean;
  /** Whether the walker takes a teleport that the goal lies in. */
  takesTeleport: boolean;
  /** False once planning has found that no route gets there. */
  reachable: boolean;
  /** Where its route ends: the goal moved onto the mesh. */
  end: Point | null;
}

export function newGoal({ simScene, x, y, surface }: SceneLocation, options: Partial<Goal> = {}): Goal {
  const defaults = { chaseTarget: null, within: 0, partial: false, via: [], onRoads: false, takesTeleport: false };
  return { simScene, x, y, surface, ...defaults, reachable: true, end: null, ...options };
}
