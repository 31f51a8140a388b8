import { turnAt, type Vertices } from '../geometry/overlay/vertices.ts';
import { magnitude } from '../geometry/point.ts';
import { nextInTriangle, type Triangles } from './triangulate.ts';

/** Polygons as loops of half-edges. A half-edge that is in no loop was removed by a merge. */
export interface Polygons extends Triangles {
  next: number[];
  /** One half-edge of each polygon. */
  firsts: number[];
}

/** The patch as a single polygon, or null if it has a hole or a concave corner. */
export function asOnePolygon(vertices: Vertices, rings: number[][]): Polygons | null {
  const [ring] = rings;
  const after = (i: number) => (i + 1) % ring.length;
  if (rings.length > 1 || ring.some((vertex, i) => turnAt(vertices, vertex, ring[after(i)], ring[after(i + 1)]) < 0)) {
    return null;
  }
  return { origin: ring, twin: ring.map(() => -1), next: ring.map((_, i) => after(i)), firsts: [0] };
}

/** Removes every diagonal that leaves both its ends convex, longest first (Hertel and Mehlhorn). */
export function mergeIntoConvex(vertices: Vertices, { origin, twin }: Triangles): Polygons {
  const next = origin.map((_, half) => nextInTriangle(half));
  const previous = next.map((half) => next[half]);
  const taken = new Array<boolean>(origin.length).fill(false);
  const staysConvex = (half: number) =>
    turnAt(vertices, origin[previous[half]], origin[half], origin[next[next[twin[half]]]]) >= 0;

  const diagonals = diagonalsByLength(vertices, origin, twin);
  for (let rank = diagonals.length - 1; rank >= 0; rank--) {
    const half = diagonals[rank] % origin.length;
    const other = twin[half];
    if (!staysConvex(half) || !staysConvex(other)) continue;
    next[previous[half]] = next[other];
    previous[next[other]] = previous[half];
    next[previous[other]] = next[half];
    previous[next[half]] = previous[other];
    taken[half] = taken[other] = true;
  }

  const firsts: number[] = [];
  for (let first = 0; first < origin.length; first++) {
    if (taken[first]) continue;
    firsts.push(first);
    for (let half = first; !taken[half]; half = next[half]) taken[half] = true;
  }
  return { origin, twin, next, firsts };
}

/** Length and half-edge packed in one number, since a typed array sorts far faster than a comparison function. */
function diagonalsByLength({ xs, ys }: Vertices, origin: number[], twin: number[]): Float64Array {
  const keys: number[] = [];
  for (let half = 0; half < origin.length; half++) {
    if (twin[half] < half) continue;
    const [a, b] = [origin[half], origin[twin[half]]];
    keys.push(Math.round(magnitude(xs[b] - xs[a], ys[b] - ys[a])) * origin.length + half);
  }
  return new Float64Array(keys).sort();
}
