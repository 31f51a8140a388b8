// Colour scales. Each runs steadily from light to dark or back, so it can be read with any kind of colour vision.
export type Rgb = readonly [red: number, green: number, blue: number];
export type Ramp = readonly Rgb[];

/** Stops of viridis, from near to far. */
export const NEAR_TO_FAR: Ramp = [
  [253, 231, 37],
  [122, 209, 81],
  [34, 168, 132],
  [42, 120, 142],
  [65, 68, 135],
  [68, 1, 84],
];

export const WALKED: Ramp = [
  [150, 44, 70],
  [232, 96, 38],
  [252, 176, 48],
  [255, 246, 190],
];

export const WAITED: Ramp = [
  [48, 76, 210],
  [52, 150, 250],
  [130, 226, 255],
];

/** `share` is from 0 to 1. */
export function colorAt(ramp: Ramp, share: number): Rgb {
  const at = Math.max(0, Math.min(1, share)) * (ramp.length - 1);
  const [low, high] = [ramp[Math.floor(at)], ramp[Math.ceil(at)]];
  const mix = (channel: number) => Math.round(low[channel] + (high[channel] - low[channel]) * (at % 1));
  return [mix(0), mix(1), mix(2)];
}

/** That many colours from near to far. A few take only the light end, so that the last does not look unreachable. */
export const bandColors = (count: number) =>
  Array.from({ length: count }, (_, band) => colorAt(NEAR_TO_FAR, band / Math.max(3, count - 1)));

export const cssOf = (color: Rgb) => `rgb(${color.join(' ')})`;
