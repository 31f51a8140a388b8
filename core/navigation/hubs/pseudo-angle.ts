/** Pseudo-angles are whole numbers below this, and wrap around. */
const FULL_TURN = 0x10000;

/**
 * A number that grows clockwise with the direction, like an angle. It avoids trigonometry, whose results differ between
 * JavaScript engines.
 */
export function pseudoAngleOf(dx: number, dy: number): number {
  const quarters = 1 - dx / (Math.abs(dx) + Math.abs(dy));
  return ((4 + quarters * (1 - 2 * +(dy < 0))) * (FULL_TURN / 4)) & (FULL_TURN - 1);
}

/**
 * Packs a range of pseudo-angles into one number: its start and its width. Both ends get a margin of 1 for rounding.
 */
export function packSpan(low: number, high: number): number {
  return ((low - 1) & (FULL_TURN - 1)) * FULL_TURN + ((high - low + 2) & (FULL_TURN - 1));
}

export function spanContains(span: number, pseudoAngle: number): boolean {
  return ((pseudoAngle - (span >>> 16)) & (FULL_TURN - 1)) <= (span & (FULL_TURN - 1));
}
