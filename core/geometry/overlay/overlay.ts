// Lays any number of shapes over each other in one exact pass. Neighbouring patches come out of one graph and share
// their vertices, which separate boolean operations, each rounding for itself, cannot promise.
import type { Box } from '../box.ts';
import { clipRings, FRAME, type LabelledRing } from './clip.ts';
import { OUTSIDE, PlanarGraph } from './planar-graph.ts';
import { snapRound } from './snap-round.ts';
import { turnAt, type Vertices } from './vertices.ts';

/** The kind of whatever is to be left out. */
export const DISCARD = -1;

/** A connected piece of one kind. */
export interface Patch {
  kind: number;
  /** Of vertices: the outline, clockwise on screen, and then the holes. A ring may touch itself. */
  rings: number[][];
}

/** The vertices are relative to the window's top left. */
export interface Overlay extends Vertices {
  patches: Patch[];
}

/**
 * Cuts the window into patches. `kindOf` gets the labels that cover a place, in no set order.
 * The result does not depend on the order of the rings.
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

/** Walks from face to face, keeping the winding of each label up to date. */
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

/** Dissolves the edges between faces of one kind, and follows those that are left. */
function tracePatches(graph: PlanarGraph, kinds: number[]): Patch[] {
  const { face, origin, preceding, following, firstOut } = graph;
  const leader = kinds.map((_, index) => index);
  const leaderOf = (start: number) => {
    let member = start;
    while (leader[member] !== member) member = leader[member] = leader[leader[member]];
    return member;
  };
  const isBorder = (half: number) => kinds[face[half]] !== kinds[face[half ^ 1]];
  const bordersAt = new Array<number>(firstOut.length).fill(0);
  for (let half = 0; half < face.length; half++) {
    if (isBorder(half)) bordersAt[origin[half]]++;
    else leader[leaderOf(face[half])] = leaderOf(face[half ^ 1]);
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

  // From the left, so that a patch's outline is met before its holes.
  const patches = new Map<number, Patch>();
  for (const first of firstOut) {
    for (let half = first; half !== -1; half = following[half]) {
      const kind = kinds[face[half]];
      if (kind === DISCARD || traced[half] || !isBorder(half)) continue;
      const owner = leaderOf(face[half]);
      const patch = patches.get(owner);
      if (patch) patch.rings.push(traceRing(half));
      else patches.set(owner, { kind, rings: [traceRing(half)] });
    }
  }
  return [...patches.values()];
}
