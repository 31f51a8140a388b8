// Polygon overlay: intersects any number of shapes in one exact pass. All patches come from one planar graph, so
// neighbours share their vertices. Separate boolean operations cannot guarantee that, because each rounds on its own.
import type { Box } from '../box.ts';
import { clipRings, FRAME, type LabelledRing } from './clip.ts';
import { OUTSIDE, PlanarGraph } from './planar-graph.ts';
import { snapRound } from './snap-round.ts';
import { turnAt, type Vertices } from './vertices.ts';

/** `kindOf` returns this for a part that should not become a patch. */
export const DISCARD = -1;

/** A connected piece of one kind. */
export interface Patch {
  kind: number;
  /** Lists of vertex indices: first the outline, clockwise on screen, then the holes. A ring may touch itself. */
  rings: number[][];
}

/** The vertices are relative to the window's top left. */
export interface Overlay extends Vertices {
  patches: Patch[];
}

/**
 * Cuts the window into patches. `kindOf` gets the labels that cover a face, in any order, and returns its kind. The
 * result does not depend on the order of the rings.
 */
export function overlay(
  rings: readonly LabelledRing[],
  window: Box,
  kindOf: (covering: readonly number[]) => number,
): Overlay {
  const clipped = clipRings(rings, window);
  const graph = new PlanarGraph(snapRound(clipped));
  const kinds = classifyFaces(graph, clipped.windingAtCorner, kindOf);
  return { xs: graph.xs, ys: graph.ys, patches: tracePatches(graph, kinds) };
}

/**
 * Finds the kind of each face by a depth-first walk, which updates the winding numbers at each edge that it crosses.
 */
function classifyFaces(
  graph: PlanarGraph,
  windingAtCorner: Map<number, number>,
  kindOf: (covering: readonly number[]) => number,
): number[] {
  const winding: number[] = [];
  const covering: number[] = [];
  const change = (label: number, by: number) => {
    if (label === FRAME || by === 0) return;
    const before = winding[label] ?? 0;
    winding[label] = before + by;
    if (before === 0) covering.push(label);
    else if (before + by === 0) covering.splice(covering.indexOf(label), 1);
  };
  for (const [label, by] of windingAtCorner) change(label, by);

  const { face, faceCount } = graph;
  const unwalked = new Array<number>(faceCount).fill(-1);
  const nextSide = face.map((owner, half) => {
    const previous = unwalked[owner];
    unwalked[owner] = half;
    return previous;
  });
  const kinds = new Array<number>(faceCount).fill(DISCARD);
  const entered = new Array<boolean>(faceCount).fill(false);
  const entrances: number[] = [];
  const enter = (half: number) => {
    graph.forEachWindingChange(half, change);
    entered[face[half]] = true;
    kinds[face[half]] = kindOf(covering);
    entrances.push(half);
  };
  entered[OUTSIDE] = true;
  enter(graph.firstOut[0]);
  while (entrances.length) {
    const entrance = entrances[entrances.length - 1];
    let side = unwalked[face[entrance]];
    while (side !== -1 && entered[face[side ^ 1]]) side = nextSide[side];
    unwalked[face[entrance]] = side;
    if (side !== -1) {
      enter(side ^ 1);
    } else {
      graph.forEachWindingChange(entrance ^ 1, change);
      entrances.pop();
    }
  }
  return kinds;
}

/** Merges neighbouring faces of one kind (union-find), and traces the remaining edges into rings. */
function tracePatches(graph: PlanarGraph, kinds: number[]): Patch[] {
  const { face, origin, preceding, following, firstOut } = graph;
  const parent = kinds.map((_, index) => index);
  const rootOf = (start: number) => {
    let member = start;
    while (parent[member] !== member) member = parent[member] = parent[parent[member]];
    return member;
  };
  const isBorder = (half: number) => kinds[face[half]] !== kinds[face[half ^ 1]];
  const bordersAt = new Array<number>(firstOut.length).fill(0);
  for (let half = 0; half < face.length; half++) {
    if (isBorder(half)) bordersAt[origin[half]]++;
    else parent[rootOf(face[half])] = rootOf(face[half ^ 1]);
  }

  const traced = new Array<boolean>(face.length).fill(false);
  const traceRing = (first: number) => {
    const ring: number[] = [];
    for (let half = first; !traced[half]; ) {
      traced[half] = true;
      let onward = preceding[half ^ 1];
      while (!isBorder(onward)) onward = preceding[onward];
      const vertex = origin[onward];
      if (bordersAt[vertex] > 2 || turnAt(graph, origin[half], vertex, origin[onward ^ 1]) !== 0) ring.push(vertex);
      half = onward;
    }
    return ring;
  };

  // Vertices run from left to right, so a patch's outline is traced before its holes.
  const patches = new Map<number, Patch>();
  for (const first of firstOut) {
    for (let half = first; half !== -1; half = following[half]) {
      const kind = kinds[face[half]];
      if (kind === DISCARD || traced[half] || !isBorder(half)) continue;
      const owner = rootOf(face[half]);
      const patch = patches.get(owner);
      if (patch) patch.rings.push(traceRing(half));
      else patches.set(owner, { kind, rings: [traceRing(half)] });
    }
  }
  return [...patches.values()];
}
