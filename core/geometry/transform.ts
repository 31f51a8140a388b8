import type { Point } from './point.ts';
import { directionAt } from './trigonometry.ts';

/** An affine map, in the order that a canvas takes: x' = a x + c y + e, y' = b x + d y + f. */
export type Transform = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Transform = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Transform {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number): Transform {
  return [x, 0, 0, y, 0, 0];
}

/** Clockwise on screen. Quarter turns are exact, so that turned walls still touch. */
export function rotation(degrees: number): Transform {
  const { x, y } = directionAt(((degrees % 360) * Math.PI) / 180);
  const exact = degrees % 90 === 0 ? Math.round : Number;
  const cos = exact(x);
  const sin = exact(y);
  return [cos, sin, -sin, cos, 0, 0];
}

/** Applies the transforms in the order given. */
export function chain(...transforms: Transform[]): Transform {
  return transforms.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    g * a + i * b,
    h * a + j * b,
    g * c + i * d,
    h * c + j * d,
    g * e + i * f + k,
    h * e + j * f + l,
  ]);
}

export function transformPoint(transform: Transform, { x, y }: Point): Point {
  return {
    x: transform[0] * x + transform[2] * y + transform[4],
    y: transform[1] * x + transform[3] * y + transform[5],
  };
}
