import type { Point } from '../../navigation/types.ts';
import type { Stage } from '../stage/stage.ts';
import type { Walker } from './walker.ts';

export interface Site extends Point {
  stage: Stage;
}

export interface Goal extends Site {
  /** The goal moves with it. */
  quarry: Walker | null;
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

/** Without the fields that would otherwise leak into a path. */
export function pointOf({ x, y, surface }: Point): Point {
  return surface === undefined ? { x, y } : { x, y, surface };
}
