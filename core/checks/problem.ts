import type { Point } from '../geometry/point.ts';
import type { ProblemIdentity } from '../scene/dismissals.ts';
import type { SceneObject } from '../scene/objects.ts';
import { PROBLEM_KINDS, type ProblemKind } from '../scene/problem-kinds.ts';
import type { Named } from '../scene/references/reference.ts';

/** A problem as one check reports it, before it is given its scene. */
export interface Finding extends Point {
  kind: ProblemKind;
  /** A plain sentence. */
  message: string;
  identity: ProblemIdentity;
}

export interface Problem extends Finding {
  severity: 'error' | 'warning';
  /** The scene's name. */
  scene: string;
  sceneId: number;
  /** Given when this one stands for several, to keep a list short. */
  members?: Problem[];
}

export function finding(kind: ProblemKind, identity: ProblemIdentity, { x, y }: Point, message: string): Finding {
  return { kind, identity, message, x, y };
}

/** The identity of a problem of these objects. */
export function about(...objects: SceneObject[]): ProblemIdentity {
  return { objects: objects.map(({ id }) => id) };
}

export function problemIn({ id, name }: Named, found: Finding): Problem {
  return { ...found, severity: PROBLEM_KINDS[found.kind].severity, scene: name, sceneId: id };
}

/** The subject of a sentence about the object. */
export function subject({ name }: SceneObject, noun: string): string {
  return name ? `The ${noun} "${name}"` : `This ${noun}`;
}
