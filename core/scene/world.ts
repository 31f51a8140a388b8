// Where scenes lie in a world, and which of them touch.
import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import type { Scene } from './project.ts';
import { refersTo } from './references/reference.ts';

export type Side = 'left' | 'top' | 'right' | 'bottom';

export const OPPOSITE_SIDE = { left: 'right', top: 'bottom', right: 'left', bottom: 'top' } as const;

/** For each side, the coordinate that changes along it, the one that changes across it, and the sign of "outwards". */
export const SIDE_AXES = {
  left: { along: 'y', across: 'x', outwards: -1 },
  top: { along: 'x', across: 'y', outwards: -1 },
  right: { along: 'y', across: 'x', outwards: 1 },
  bottom: { along: 'x', across: 'y', outwards: 1 },
} as const;

export const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** In map units. It forgives only the rounding of fractional positions. */
const TOUCH_TOLERANCE = 1e-6;

/** The stretch of one scene's side that another scene lies against, in the first scene's coordinates. */
export interface SharedEdge {
  side: Side;
  start: number;
  end: number;
  /** Added to a point of the first scene, it gives the same place in the second. */
  offset: Point;
}

type Placed = Pick<Scene, 'bounds' | 'worldPosition'>;

export function pointOnSide(side: Side, along: number, across: number): Point {
  return SIDE_AXES[side].along === 'x' ? { x: along, y: across } : { x: across, y: along };
}

export function shiftBox({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** Equal for the scenes of one world at one depth. Only those can touch. */
export function planeOf({ world, depth }: NonNullable<Scene['worldPosition']>): string {
  return `${depth} ${world}`;
}

/** Null for scenes that overlap, lie apart, or meet only at a corner. */
export function sharedEdge(scene: Placed, other: Placed): SharedEdge | null {
  const [here, there] = [scene.worldPosition, other.worldPosition];
  if (!here || !there || here.world !== there.world || here.depth !== there.depth) return null;
  const own = scene.bounds;
  const theirs = shiftBox(other.bounds, { x: there.x - here.x, y: there.y - here.y });
  const side = SIDES.find((each) => Math.abs(own[each] - theirs[OPPOSITE_SIDE[each]]) <= TOUCH_TOLERANCE);
  if (!side) return null;
  const [low, high] = SIDE_AXES[side].along === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const [start, end] = [Math.max(own[low], theirs[low]), Math.min(own[high], theirs[high])];
  const offset = { x: here.x - there.x, y: here.y - there.y };
  return end - start > TOUCH_TOLERANCE ? { side, start, end, offset } : null;
}

/** Each pair once, in the order of the scenes. */
export function touchingPairs(scenes: readonly Scene[]): [Scene, Scene][] {
  const placed = scenes.filter(({ worldPosition }) => worldPosition);
  return placed.flatMap((scene, index) =>
    placed.slice(index + 1).flatMap((other): [Scene, Scene][] => (sharedEdge(scene, other) ? [[scene, other]] : [])),
  );
}

/** Whether the first scene lists the second among its joins. The join works only while the two touch. */
export function isJoinedTo(scene: Scene, other: Scene): boolean {
  return scene.joins?.some((join) => refersTo(join, other)) ?? false;
}
