import type { Box } from '../../../../core/geometry/box.ts';
import { magnitude, type Point } from '../../../../core/geometry/point.ts';

/** Keeps rounding from making a box collide with the one that it was placed against. */
const ROUNDING = 1e-6;

/** The shortest move that leaves `box` a `gap` clear of all others, of those that put it against one of them. */
export function moveToFreePlace(box: Box, others: readonly Box[], gap: number): Point {
  const clear = gap - ROUNDING;
  const isFree = ({ x, y }: Point) =>
    others.every(
      ({ left, top, right, bottom }) =>
        box.left + x >= right + clear ||
        box.right + x <= left - clear ||
        box.top + y >= bottom + clear ||
        box.bottom + y <= top - clear,
    );
  if (isFree({ x: 0, y: 0 })) return { x: 0, y: 0 };
  const moves = others.flatMap(({ left, top, right, bottom }) => {
    const beside = [left - gap - box.right, right + gap - box.left];
    const aboveOrBelow = [top - gap - box.bottom, bottom + gap - box.top];
    return [
      ...beside.flatMap((x) => [0, top - box.top, bottom - box.bottom].map((y) => ({ x, y }))),
      ...aboveOrBelow.flatMap((y) => [0, left - box.left, right - box.right].map((x) => ({ x, y }))),
    ];
  });
  const byLength = moves
    .map((move) => ({ move, length: magnitude(move.x, move.y) }))
    .sort((a, b) => a.length - b.length);
  // The place beyond the outermost box is always free.
  return (byLength.find(({ move }) => isFree(move)) ?? byLength[0]).move;
}
