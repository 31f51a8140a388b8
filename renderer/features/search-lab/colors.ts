// These lie over the user's art, so they are the same in both themes.
type Rgb = readonly [number, number, number];

export const OPEN: Rgb = [255, 196, 46];
const CLOSED_FIRST: Rgb = [62, 48, 190];
const CLOSED_LAST: Rgb = [56, 214, 232];

/** Closed nodes are shaded in bands by when they closed. The bands show the earlier shapes of the frontier. */
export const BANDS = 14;

export const CLOSED: readonly Rgb[] = Array.from({ length: BANDS }, (_, band) => {
  const mix = (channel: number) =>
    Math.round(CLOSED_FIRST[channel] + ((CLOSED_LAST[channel] - CLOSED_FIRST[channel]) * band) / (BANDS - 1));
  return [mix(0), mix(1), mix(2)];
});

export const css = (color: Rgb) => `rgb(${color.join(' ')})`;
