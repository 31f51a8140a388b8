/** Bearings are whole numbers below this, and wrap round. */
const FULL_TURN = 0x10000;

/** Grows clockwise with the direction, like an angle but with no trigonometry, on which engines disagree. */
export function bearingOf(dx: number, dy: number): number {
  const quarters = 1 - dx / (Math.abs(dx) + Math.abs(dy));
  return ((dy < 0 ? 4 - quarters : quarters) * (FULL_TURN / 4)) & (FULL_TURN - 1);
}

/** Two bearings in one number: the first, and how far the second lies past it. One wider each way, for rounding. */
export function packSpan(low: number, high: number): number {
  return ((low - 1) & (FULL_TURN - 1)) * FULL_TURN + ((high - low + 2) & (FULL_TURN - 1));
}

export function spanHolds(span: number, bearing: number): boolean {
  return ((bearing - (span >>> 16)) & (FULL_TURN - 1)) <= (span & (FULL_TURN - 1));
}
