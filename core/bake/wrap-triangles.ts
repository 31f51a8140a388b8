import { turnAt, type Vertices } from '../geometry/overlay/vertices.ts';

type Side = readonly [from: number, to: number];

/**
 * Triangulates any patch by gift wrapping: it builds an empty triangle on each open side in turn, with exact tests. It
 * takes quadratic time or worse, so it is used only where earcut has failed.
 */
export function wrapTriangles(rings: number[][], vertices: Vertices): number[] {
  const keyOf = (from: number, to: number) => from * vertices.xs.length + to;
  const open = new Map<number, Side>();
  const addSide = (from: number, to: number) => open.delete(keyOf(to, from)) || open.set(keyOf(from, to), [from, to]);
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) addSide(ring[j], ring[i]);
  }
  const corners: number[] = [];
  for (const [key, [a, b]] of open) {
    const apex = findApex(vertices, a, b, [...open.values()]);
    if (apex === undefined) break;
    open.delete(key);
    corners.push(a, b, apex);
    addSide(a, apex);
    addSide(apex, b);
  }
  return corners;
}

/** Of the vertices that make an empty triangle with a-b, the one that sees it at the widest angle. */
function findApex(vertices: Vertices, a: number, b: number, sides: Side[]): number | undefined {
  const { xs, ys } = vertices;
  const turn = (p: number, q: number, r: number) => turnAt(vertices, p, q, r);
  const cotangent = (c: number) =>
    ((xs[a] - xs[c]) * (xs[b] - xs[c]) + (ys[a] - ys[c]) * (ys[b] - ys[c])) / turn(a, b, c);
  const crosses = (p: number, q: number, [r, s]: Side) =>
    Math.sign(turn(p, q, r)) * Math.sign(turn(p, q, s)) < 0 && Math.sign(turn(r, s, p)) * Math.sign(turn(r, s, q)) < 0;
  const candidates = [...new Set(sides.map(([from]) => from))].filter((c) => turn(a, b, c) > 0);
  return candidates
    .sort((c, d) => cotangent(c) - cotangent(d))
    .find(
      (c) =>
        !candidates.some((other) => other !== c && turn(b, c, other) >= 0 && turn(c, a, other) >= 0) &&
        !sides.some((side) => crosses(a, c, side) || crosses(b, c, side)),
    );
}
