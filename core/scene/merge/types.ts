import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';

export type Side = 'ours' | 'theirs';

/** `art` is what a map editor draws: tiles, pictures, shapes, positions and looks. `navigation` is what they mean. */
export type Aspect = 'art' | 'navigation';

/** Where a change is, by ids. It is empty for the project's settings. A removed element's id leads nowhere. */
export interface MergePlace {
  scene?: number;
  layer?: number;
  object?: number;
  tileset?: number;
  /** In map units: an object's origin, or the middle of one of the cells. */
  point?: Point;
  /** In map units, around the middles of neighbouring cells. */
  box?: Box;
}

/** A field, or a patch of neighbouring cells, that the two sides changed in different ways. */
export interface Conflict {
  aspect: Aspect;
  place: MergePlace;
  /** Such as `the position of the door "Gate" in "Town"`. */
  what: string;
  /** Each side's value as text, where it is short enough to show. */
  values?: Record<Side, string>;
}

export interface MergeOptions {
  /** Settles a conflict. Without it, ours wins. */
  prefer?(conflict: Conflict): Side;
  /** What messages call each side, such as "the source". They follow "in" and "kept from". */
  sideNames?: Record<Side, string>;
}

/** One line of a merge's report: something that came from theirs, or a conflict. */
export interface MergeChange {
  kind: 'added' | 'changed' | 'removed' | 'conflict';
  /** A plain sentence or two. */
  message: string;
  place: MergePlace;
  /** The side that `prefer` chose. A conflict without it was settled by keeping the work of both. */
  winner?: Side;
}

/** An element of theirs that was given another id, since ours has a different element under the old one. */
export interface NewId {
  /** `layer`, `object`, `tileset`, or an `ElementKind` such as `scene`. */
  kind: string;
  /** The scene that holds a layer or an object. */
  scene?: number;
  oldId: number;
  newId: number;
}

export interface MergeReport {
  changes: MergeChange[];
  newIds: NewId[];
}

/** One value as each side has it. Undefined where a side lacks it. */
export interface Versions<T = unknown> {
  base: T | undefined;
  ours: T;
  theirs: T;
}
