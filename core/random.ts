/** Returns a function that gives numbers from 0 up to 1. The same seed gives the same numbers on every engine. */
export function seededRandom(seed: number): () => number {
  // The seed's fraction and high bits count too, so that 0.1 and 0.2, or two clock readings, differ.
  let state = scramble(seed | 0) ^ scramble(((seed % 1) * 2 ** 32) ^ (seed / 2 ** 32) ^ 0x5bd1e995);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** A number from 0 up to 1 that depends on the seed and the cell alone, so that a preview equals its result. */
export function randomAt(seed: number, column: number, row: number): number {
  return (scramble(scramble(scramble(seed + 0x9e3779b9) + column) + row) >>> 0) / 2 ** 32;
}

/** Turns a number from 0 up to 1 into a choice, each as often as it weighs. If none weighs anything, all are even. */
export function weightedPicker<T>(choices: readonly T[], weightOf: (choice: T) => number): (chance: number) => T {
  const even = !choices.some(weightOf);
  let total = 0;
  const ends = choices.map((choice) => {
    total += even ? 1 : weightOf(choice);
    return total;
  });
  return (chance) => choices[ends.findIndex((end) => chance * total < end)];
}

/** Spreads each bit over all 32. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}
