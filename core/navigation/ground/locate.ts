import type { NavMesh } from '../../bake/nav-mesh.ts';
import { COLLINEAR } from './tolerances.ts';

export const NOWHERE = -1;

/** The number of buckets along one side of a chunk. */
const BUCKETS = 8;

/** The polygons whose boxes touch each cell of a grid over one chunk. */
interface Buckets {
  version: number;
  left: number;
  top: number;
  /** First where each bucket's polygons start in this array, and then those. One array is quicker to fetch than many. */
  polygons: Int32Array;
}

const bucketsByMesh = new WeakMap<NavMesh, (Buckets | undefined)[]>();

/** A polygon that contains the point, or `NOWHERE`. A point on an edge counts as inside. */
export function polygonAt(mesh: NavMesh, x: number, y: number): number {
  const { left, top, polygons } = bucketsOf(mesh, mesh.grid.chunkAt(x, y));
  const bucket = bucketAlong(y - top, mesh.grid.height) * BUCKETS + bucketAlong(x - left, mesh.grid.width);
  for (let at = polygons[bucket]; at < polygons[bucket + 1]; at++) {
    if (polygonContains(mesh, polygons[at], x, y)) return polygons[at];
  }
  return NOWHERE;
}

export function polygonContains(mesh: NavMesh, polygon: number, pointX: number, pointY: number): boolean {
  const { x, y, next } = mesh;
  const first = mesh.firstEdge[polygon];
  let edge = first;
  do {
    const end = next[edge];
    const side = (x[end] - x[edge]) * (pointY - y[edge]) - (y[end] - y[edge]) * (pointX - x[edge]);
    if (!(side >= -COLLINEAR)) return false;
    edge = end;
  } while (edge !== first);
  return true;
}

function bucketAlong(offset: number, chunkSize: number): number {
  return Math.max(0, Math.min(BUCKETS - 1, Math.floor((offset / chunkSize) * BUCKETS)));
}

function bucketsOf(mesh: NavMesh, chunk: number): Buckets {
  let byChunk = bucketsByMesh.get(mesh);
  if (!byChunk) {
    byChunk = new Array<Buckets | undefined>(mesh.chunkCount).fill(undefined);
    bucketsByMesh.set(mesh, byChunk);
  }
  const known = byChunk[chunk];
  if (known?.version === mesh.groundVersion(chunk)) return known;
  const buckets = fillBuckets(mesh, chunk);
  byChunk[chunk] = buckets;
  return buckets;
}

function fillBuckets(mesh: NavMesh, chunk: number): Buckets {
  const { left, top } = mesh.grid.boxOf(chunk);
  const polygons = Array.from({ length: BUCKETS * BUCKETS }, (): number[] => []);
  for (const { firstPolygon, polygonEnd } of mesh.regionsByChunk[chunk]) {
    for (let polygon = firstPolygon; polygon < polygonEnd; polygon++) {
      const box = mesh.boxOf(polygon);
      const lastRow = bucketAlong(box.bottom - top, mesh.grid.height);
      const lastColumn = bucketAlong(box.right - left, mesh.grid.width);
      for (let row = bucketAlong(box.top - top, mesh.grid.height); row <= lastRow; row++) {
        for (let column = bucketAlong(box.left - left, mesh.grid.width); column <= lastColumn; column++) {
          polygons[row * BUCKETS + column].push(polygon);
        }
      }
    }
  }
  const starts = [polygons.length + 1];
  for (const { length } of polygons) starts.push(starts[starts.length - 1] + length);
  return { version: mesh.groundVersion(chunk), left, top, polygons: new Int32Array(starts.concat(...polygons)) };
}
