import { distance, nearestOnSegment, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import { cornerOf, fanAround, meshPointAtVertex, type Wedge } from '../ground/mesh-point.ts';
import { Sweep } from '../ground/sweep.ts';
import { COLLINEAR } from '../ground/tolerances.ts';

/**
 * A local minimum of the ground's width. It runs from the start of the wall edge `corner` to `foot`, a point on `wall`.
 */
export interface Narrowing {
  corner: number;
  wall: number;
  foot: Point;
  width: number;
}

export interface WallMap {
  /** The edges around each piece of wall, in order. */
  loops: number[][];
  /** Narrowest first. */
  narrowings: Narrowing[];
}

const known = new WeakMap<CostField, { version: number; map: WallMap }>();

/** For a field whose open ground all has one rate. */
export function wallMapOf(field: CostField): WallMap {
  const last = known.get(field);
  if (last?.version === field.mesh.version) return last.map;
  const loops = traceLoops(field);
  const map = { loops, narrowings: findNarrowings(field, loops) };
  known.set(field, { version: field.mesh.version, map });
  return map;
}

function traceLoops(field: CostField): number[][] {
  const { mesh } = field;
  const traced = new Uint8Array(mesh.edgeSlots);
  const loops: number[][] = [];
  for (const region of mesh.regions().filter((each) => field.isOpen(each))) {
    mesh.forEachEdge(region, (first) => {
      if (traced[first] || field.rateAcross(first) !== Infinity) return;
      const loop: number[] = [];
      for (let wall = first; !traced[wall]; [wall] = fanAround(field, mesh.next[wall])) {
        traced[wall] = 1;
        loop.push(wall);
      }
      loops.push(loop);
    });
  }
  return loops;
}

function findNarrowings(field: CostField, loops: readonly number[][]): Narrowing[] {
  const { mesh } = field;
  const [before, after] = [new Int32Array(mesh.edgeSlots), new Int32Array(mesh.edgeSlots)];
  for (const loop of loops) {
    loop.forEach((wall, i) => {
      after[wall] = loop[(i + 1) % loop.length];
      before[after[wall]] = wall;
    });
  }
  const sweep = new Sweep();
  const narrowings: Narrowing[] = [];
  const ignore = () => undefined;
  for (const corner of loops.flat()) {
    const wedge = cornerOf(field, fanAround(field, corner));
    if (!wedge) continue;
    const meshPoint = meshPointAtVertex(field, corner);
    const ownWalls = [mesh.startOf(before[corner]), mesh.endOf(corner)];
    const visitBoundary = (wall: number) => {
      const [start, end] = [mesh.startOf(wall), mesh.endOf(wall)];
      const foot = nearestOnSegment(meshPoint, start, end);
      const width = distance(meshPoint, foot);
      if (!width || ownWalls.some((point) => leansTowards(meshPoint, point, foot))) return;
      if (!distance(foot, start) && leansTowards(foot, mesh.startOf(before[wall]), meshPoint)) return;
      if (!distance(foot, end) && leansTowards(foot, mesh.endOf(after[wall]), meshPoint)) return;
      narrowings.push({ corner, wall, foot, width });
    };
    sweep.run(meshPoint, field.minRate, { visitBoundary, visitPolygon: ignore, visitVertex: ignore }, [
      facingAway(wedge),
    ]);
  }
  return narrowings.sort((a, b) => a.width - b.width);
}

/** Whether the wall from `point` to `along` comes nearer the target, so that the gap is narrower further on. */
function leansTowards(point: Point, along: Point, target: Point): boolean {
  return (along.x - point.x) * (target.x - point.x) + (along.y - point.y) * (target.y - point.y) > COLLINEAR;
}

/** The directions in which the corner is the nearest point of its two walls. */
function facingAway({ outX, outY, backX, backY }: Wedge) {
  return { lowX: -outY, lowY: outX, highX: backY, highY: -backX };
}
