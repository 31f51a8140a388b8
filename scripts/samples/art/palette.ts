// Each ramp runs from dark to light, and leans to violet in the shade and to yellow in the sun.
// The light comes from the top left.

export const GRASS = ['#35684a', '#47854e', '#5c9d52', '#6fae57', '#8bc262'];
export const LEAF = ['#1b3836', '#245240', '#317046', '#489149', '#73b552', '#a9d56c'];
export const PINE = ['#162c33', '#1c443f', '#265e4c', '#357c56', '#559c62', '#86bd74'];
export const AUTUMN = ['#4a2530', '#7d3433', '#b04f33', '#d67a37', '#eca845', '#f8d576'];
export const BLOSSOM = ['#532c4c', '#8b4568', '#bf6585', '#e290a2', '#f4b9bd', '#fde4dc'];
export const EARTH = ['#6b4a3a', '#94704d', '#b8905f', '#cda670', '#dfbf87', '#ecd9a4'];
export const WATER = ['#2f6ba3', '#3780b5', '#4599c4', '#68bad2', '#a3dcdc', '#e2f7f0'];
export const STONE = ['#2c2a3e', '#4a4a62', '#6b6d85', '#8f91a3', '#b2b3bd', '#d8d6d2'];
export const PAVING = ['#6f6668', '#918780', '#aca091', '#bdb29f', '#d0c6b0'];
export const WOOD = ['#38232f', '#5c3932', '#85543a', '#ad7847', '#d1a264'];
export const CLAY = ['#562533', '#8a3640', '#b54e45', '#d4704f', '#eb9c69'];
export const SLATE = ['#252b48', '#37456c', '#4b6390', '#6687af', '#93b1cd'];
export const THATCH = ['#684230', '#9e6c38', '#c69646', '#e0b95c', '#f2dc8a'];
export const PLASTER = ['#a38a7e', '#d2bca0', '#f0e2c2'];
export const FIRE = ['#c43e30', '#ef872e', '#ffcf5a', '#fff5c2'];
export const CRYPT = ['#15131f', '#3a3040', '#4e4250', '#5f525c', '#6c5f66', '#807275'];

export const INK = '#2a1f30';
export const SHADOW = '#1a204448';

/** A sprite's legend: the letters in turn stand for a ramp's colours. */
export function legendOf(letters: string, ramp: readonly string[]): Record<string, string> {
  return Object.fromEntries([...letters].map((letter, step) => [letter, ramp[step]]));
}

/** What sprites are written in: digits for stone, and a run of letters for each other ramp. */
export const LEGEND: Record<string, string> = {
  ...legendOf('012345', STONE),
  ...legendOf('abcde', WOOD),
  ...legendOf('ghijkl', LEAF),
  ...legendOf('mnopq', CLAY),
  ...legendOf('rstuv', THATCH),
  ...legendOf('wxyz', FIRE),
  ...legendOf('ABCDEF', WATER),
  ...legendOf('PQR', PLASTER),
  '#': INK,
};
