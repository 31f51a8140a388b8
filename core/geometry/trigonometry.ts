// Engines round Math.sin and its kin differently, which would break "same input, same bytes". These functions use only
// + - * / and the square root, which IEEE 754 fixes to the last bit. They are accurate to about 1e-15.
import { magnitude, type Point } from './point.ts';

const QUARTER_TURN = Math.PI / 2;
/** Of the series below: the first term left out is under 1e-17. */
const [SINE_TERMS, ARC_TANGENT_TERMS] = [8, 12];
/** They bring a quarter turn down to an angle whose tangent is under 0.2. */
const HALVINGS = 3;

/** The cosine and the sine of an angle in radians, as x and y. */
export function directionAt(angle: number): Point {
  const quarters = Math.round(angle / QUARTER_TURN);
  const rest = angle - quarters * QUARTER_TURN;
  let cosine = 1;
  let sine = 1;
  for (let power = 2 * SINE_TERMS; power > 0; power -= 2) {
    cosine = 1 - (cosine * rest * rest) / (power * (power - 1));
    sine = 1 - (sine * rest * rest) / (power * (power + 1));
  }
  sine *= rest;
  const sign = quarters & 2 ? -1 : 1;
  return quarters & 1 ? { x: -sign * sine, y: sign * cosine } : { x: sign * cosine, y: sign * sine };
}

/** The angle between the x axis and a vector that is not zero, from 0 to pi. */
export function angleFromXAxis(x: number, y: number): number {
  // Adding a vector's length to its x halves its angle.
  let along = Math.abs(x);
  for (let halving = 0; halving < HALVINGS; halving++) along += magnitude(along, y);
  const tangent = Math.abs(y) / along;
  let series = 0;
  for (let power = 2 * ARC_TANGENT_TERMS - 1; power > 0; power -= 2) series = 1 / power - tangent * tangent * series;
  const acute = (1 << HALVINGS) * tangent * series;
  return x < 0 ? Math.PI - acute : acute;
}

/** The most that a polygon around a circle may turn at a corner, if that is to lie within `overshoot` of the circle. */
export function widestTurn(radius: number, overshoot: number): number {
  return 2 * angleFromXAxis(radius, Math.sqrt(overshoot * (2 * radius + overshoot)));
}
