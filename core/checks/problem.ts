import type { Point } from '../geometry/point.ts';
import type { SceneObject } from '../scene/objects.ts';

export interface Problem {
  severity: 'error' | 'warning';
  /** A plain sentence. */
  message: string;
  /** The scene's name. */
  scene: string;
  x: number;
  y: number;
}

/** A problem as one check reports it, before it is given its scene. */
export type Finding = Omit<Problem, 'scene'>;

export function error({ x, y }: Point, message: string): Finding {
  return { severity: 'error', message, x, y };
}

export function warning({ x, y }: Point, message: string): Finding {
  return { severity: 'warning', message, x, y };
}

/** The subject of a sentence about the object. */
export function subject({ name }: SceneObject, noun: string): string {
  return name ? `The ${noun} "${name}"` : `This ${noun}`;
}
