import earcut, { refine } from 'earcut';
import type { Patch } from '../geometry/overlay/overlay.ts';
import { turnAt, type Vertices } from '../geometry/overlay/vertices.ts';
import { wrapTriangles } from './wrap-triangles.ts';

/** Triangle t has half-edges 3 t to 3 t + 2, clockwise on screen. */
export interface Triangles {
  /** The vertex at which each half-edge starts. */
  origin: number[];
  /** -1 on the patch's boundary. */
  twin: number[];
}

/**
 * Returns triangles that meet edge to edge and use every vertex. earcut is fast but guarantees neither, so its result
 * is checked. T-junctions are repaired, and after any other fault a slow, exact method is used.
 */
export function triangulate(vertices: Vertices, { rings }: Patch): Triangles {
  const quick = earcutTriangles(vertices, rings);
  const triangles =
    pairEdges(vertices, rings, quick) ??
    pairEdges(vertices, rings, splitAtPassedVertices(vertices, rings.flat(), quick)) ??
    pairEdges(vertices, rings, wrapTriangles(rings, vertices));
  if (!triangles) throw new Error('A patch of the mesh could not be triangulated. Please report this map.');
  return triangles;
}

function earcutTriangles({ xs, ys }: Vertices, rings: number[][]): number[] {
  const ids: number[] = [];
  const coordinates: number[] = [];
  const holeStarts: number[] = [];
  for (const ring of rings) {
    if (ids.length) holeStarts.push(ids.length);
    for (const vertex of ring) {
      ids.push(vertex);
      coordinates.push(xs[vertex], ys[vertex]);
    }
  }
  const corners = earcut(coordinates, holeStarts);
  refine(corners, coordinates);
  return corners.map((corner) => ids[corner]);
}

export const nextInTriangle = (half: number) => (half % 3 === 2 ? half - 2 : half + 1);

/**
 * Finds each half-edge's twin. Returns null unless the triangles cover the patch exactly: all must be clockwise, and
 * every edge must either have a twin or be a side of a ring.
 */
function pairEdges(vertices: Vertices, rings: number[][], origin: number[]): Triangles | null {
  for (let half = 0; half < origin.length; half += 3) {
    if (turnAt(vertices, origin[half], origin[half + 1], origin[half + 2]) <= 0) return null;
  }
  const firstFrom = new Array<number>(vertices.xs.length).fill(-1);
  const nextFrom = origin.map((vertex, half) => {
    const previous = firstFrom[vertex];
    firstFrom[vertex] = half;
    return previous;
  });
  const find = (from: number, to: number) => {
    let half = firstFrom[from];
    while (half !== -1 && origin[nextInTriangle(half)] !== to) half = nextFrom[half];
    return half;
  };

  const twin = origin.map((vertex, half) => find(origin[nextInTriangle(half)], vertex));
  let unpaired = 0;
  for (let half = 0; half < twin.length; half++) {
    if (twin[half] === -1) unpaired++;
    else if (twin[twin[half]] !== half) return null;
  }
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      const half = find(ring[j], ring[i]);
      if (half === -1 || twin[half] !== -1) return null;
      unpaired--;
    }
  }
  return unpaired === 0 ? { origin, twin } : null;
}

/** Drops flat triangles, and splits the others wherever a side runs through one of the patch's vertices. */
function splitAtPassedVertices(vertices: Vertices, candidates: number[], corners: number[]): number[] {
  // Vertices are numbered in order of x and y, so one that lies between two others has a number between theirs.
  const sorted = Int32Array.from(candidates).sort();
  const rank = new Map(Array.from(sorted, (vertex, index) => [vertex, index]));
  const passedBy = (a: number, b: number) => {
    const last = Math.max(a, b);
    for (let index = (rank.get(Math.min(a, b)) ?? 0) + 1; sorted[index] < last; index++) {
      if (turnAt(vertices, a, b, sorted[index]) === 0) return sorted[index];
    }
    return -1;
  };
  const done: number[] = [];
  const pending = [...corners];
  while (pending.length) {
    const triangle = pending.splice(-3);
    if (turnAt(vertices, triangle[0], triangle[1], triangle[2]) === 0) continue;
    const side = triangle.findIndex((vertex, i) => passedBy(vertex, triangle[(i + 1) % 3]) !== -1);
    if (side === -1) {
      done.push(...triangle);
      continue;
    }
    const [a, b, apex] = [triangle[side], triangle[(side + 1) % 3], triangle[(side + 2) % 3]];
    const passed = passedBy(a, b);
    pending.push(a, passed, apex, passed, b, apex);
  }
  return done;
}
