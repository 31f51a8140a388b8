import type { Box } from '../geometry/box.ts';
import type { ProblemKind } from './problem-kinds.ts';
import type { ElementKind } from './references/reference.ts';

/** What tells a problem from the others of its kind. It holds no label and no exact place, since edits change those. */
export interface ProblemIdentity {
  /** The ids of the objects that it is about, in its scene. */
  objects?: number[];
  /** The agent type, surface or NPC rule that it is about. */
  element?: { kind: ElementKind; id: number };
  /** Tells apart several problems of one object or element. */
  detail?: string;
  /** Round the ground that it is about. Boxes that mostly overlap mean the same ground. */
  box?: Box;
}

/** Says that a problem is intended. A scene keeps those of its own problems, and the project keeps the rest. */
export interface Dismissal extends ProblemIdentity {
  kind: ProblemKind;
  /** Covers every problem of the kind, later ones too. */
  all?: true;
}

export interface WithDismissals {
  /** Sorted, so that two branches seldom add theirs at the same line. */
  dismissed?: Dismissal[];
}
