/** Whole-number points, in order of x and then y, as the overlay gives them. */
export interface Vertices {
  xs: number[];
  ys: number[];
}

/** Positive when the three vertices run clockwise on screen. Exact. */
export function turnAt({ xs, ys }: Vertices, a: number, b: number, c: number): number {
  return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
}
