import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { withRoom } from '../typed-arrays.ts';
import type { ChunkMesh } from './bake-chunk.ts';
import type { ChunkGrid } from './chunk-grid.ts';
import type { RegionKind } from './cut-patches.ts';
import { STEPS_PER_UNIT } from './mesh-data.ts';

/** The twin of an edge that has no polygon on its other side. */
export const WALL = -1;

/** A connected piece of a chunk with one area type and one set of doors. */
export interface Region extends RegionKind {
  id: number;
  chunk: number;
  /** Its polygons are `firstPolygon` up to, but not including, `polygonEnd`. */
  firstPolygon: number;
  polygonEnd: number;
  box: Box;
  /** The regions that share an edge with it. */
  neighbours: Region[];
}

const FIRST_CAPACITY = 256;

/**
 * The polygons of one surface for one body size, as half-edges in flat arrays. A polygon's edges form a loop,
 * clockwise on screen. A rebaked chunk takes fresh slots at the end, so the rest of the mesh keeps its numbers.
 * The arrays are replaced as they grow: never hold one across a change.
 */
export class NavMesh {
  /** By edge: where it starts, in map units. */
  x = new Float64Array(FIRST_CAPACITY);
  y = new Float64Array(FIRST_CAPACITY);
  next = new Int32Array(FIRST_CAPACITY);
  twin = new Int32Array(FIRST_CAPACITY);
  polygonOf = new Int32Array(FIRST_CAPACITY);
  /** By polygon. */
  firstEdge = new Int32Array(FIRST_CAPACITY);
  regionOf: Region[] = [];
  /** The number of slots allocated, including the unused ones of chunks that were rebaked. */
  edgeSlots = 0;
  regionSlots = 0;
  readonly regionsByChunk: Region[][];
  /** Goes up with every change. */
  version = 0;
  private readonly chunkVersions: Float64Array;
  private readonly groundVersions: Float64Array;

  constructor(
    readonly grid: ChunkGrid,
    /** The surface's id. */
    readonly surface: number,
    readonly radius: number,
  ) {
    this.regionsByChunk = Array.from({ length: grid.count }, () => []);
    this.chunkVersions = new Float64Array(grid.count);
    this.groundVersions = new Float64Array(grid.count);
  }

  get chunkCount(): number {
    return this.grid.count;
  }

  get polygonCount(): number {
    let count = 0;
    for (const regions of this.regionsByChunk)
      for (const { firstPolygon, polygonEnd } of regions) count += polygonEnd - firstPolygon;
    return count;
  }

  get regionCount(): number {
    return this.regionsByChunk.reduce((count, regions) => count + regions.length, 0);
  }

  /** All regions in chunk order, which does not depend on the order of rebakes. */
  regions(): Region[] {
    // Much faster than `flat`, and this runs after every edit.
    const all: Region[] = [];
    for (const regions of this.regionsByChunk) for (const region of regions) all.push(region);
    return all;
  }

  /** The mesh's version when the chunk last changed. */
  chunkVersion(chunk: number): number {
    return this.chunkVersions[chunk];
  }

  /** The mesh's version when the chunk's polygons last changed in shape or meaning, and not just in their neighbours. */
  groundVersion(chunk: number): number {
    return this.groundVersions[chunk];
  }

  groundChangedSince(version: number): number[] {
    return indicesAbove(this.groundVersions, version);
  }

  /** Raises the chunk's versions, so that caches of it become stale. */
  touch(chunk: number): void {
    this.touchBorder(chunk);
    this.groundVersions[chunk] = this.version;
  }

  /** Records that the edges on the chunk's border were stitched again. */
  touchBorder(chunk: number): void {
    this.chunkVersions[chunk] = ++this.version;
  }

  startOf(edge: number): Point {
    return { x: this.x[edge], y: this.y[edge] };
  }

  endOf(edge: number): Point {
    return this.startOf(this.next[edge]);
  }

  previous(edge: number): number {
    let before = edge;
    while (this.next[before] !== edge) before = this.next[before];
    return before;
  }

  edgesOf(polygon: number): number[] {
    const edges = [this.firstEdge[polygon]];
    for (let edge = this.next[edges[0]]; edge !== edges[0]; edge = this.next[edge]) edges.push(edge);
    return edges;
  }

  pointsOf(polygon: number): Point[] {
    return this.edgesOf(polygon).map((edge) => this.startOf(edge));
  }

  boxOf(polygon: number): Box {
    const { x, y, next } = this;
    const first = this.firstEdge[polygon];
    const box = { left: x[first], top: y[first], right: x[first], bottom: y[first] };
    for (let edge = next[first]; edge !== first; edge = next[edge]) {
      box.left = Math.min(box.left, x[edge]);
      box.top = Math.min(box.top, y[edge]);
      box.right = Math.max(box.right, x[edge]);
      box.bottom = Math.max(box.bottom, y[edge]);
    }
    return box;
  }

  forEachEdge(region: Region, visit: (edge: number) => void): void {
    for (let polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
      const first = this.firstEdge[polygon];
      let edge = first;
      do {
        visit(edge);
        edge = this.next[edge];
      } while (edge !== first);
    }
  }

  /** Empties the mesh and frees every slot. */
  clear(): void {
    this.edgeSlots = this.regionSlots = 0;
    this.regionOf = [];
    this.regionsByChunk.fill([]);
  }

  /** Replaces the chunk's polygons. Its borders are walls until they are stitched. */
  setChunk(chunk: number, { edgePoints, edgeTwin, polygonEnd, regions }: ChunkMesh<ArrayLike<number>>): void {
    const edgeBase = this.takeEdges(edgeTwin.length);
    const polygonBase = this.regionOf.length;
    this.firstEdge = withRoom(this.firstEdge, polygonBase + polygonEnd.length);
    const { x, y, next, twin, polygonOf } = this;
    let polygon = 0;
    let edge = 0;
    this.regionsByChunk[chunk] = regions.map(({ area, doors, polygonEnd: end }) => {
      const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
      const span = { firstPolygon: polygonBase + polygon, polygonEnd: polygonBase + end };
      const region: Region = { id: this.regionSlots++, chunk, area, doors, ...span, box, neighbours: [] };
      for (; polygon < end; polygon++) {
        const first = edgeBase + edge;
        this.firstEdge[polygonBase + polygon] = first;
        this.regionOf.push(region);
        for (; edge < polygonEnd[polygon]; edge++) {
          const slot = edgeBase + edge;
          x[slot] = edgePoints[2 * edge] / STEPS_PER_UNIT;
          y[slot] = edgePoints[2 * edge + 1] / STEPS_PER_UNIT;
          next[slot] = edge + 1 < polygonEnd[polygon] ? slot + 1 : first;
          twin[slot] = edgeTwin[edge] === WALL ? WALL : edgeBase + edgeTwin[edge];
          polygonOf[slot] = polygonBase + polygon;
          box.left = Math.min(box.left, x[slot]);
          box.top = Math.min(box.top, y[slot]);
          box.right = Math.max(box.right, x[slot]);
          box.bottom = Math.max(box.bottom, y[slot]);
        }
      }
      return region;
    });
    this.touch(chunk);
  }

  /** Splits the edge at the point. Returns the second part, which starts as a wall. */
  splitEdge(edge: number, x: number, y: number): number {
    const rest = this.takeEdges(1);
    this.x[rest] = x;
    this.y[rest] = y;
    this.next[rest] = this.next[edge];
    this.twin[rest] = WALL;
    this.polygonOf[rest] = this.polygonOf[edge];
    this.next[edge] = rest;
    return rest;
  }

  /** Makes room for that many edges in all, when the number is known beforehand. */
  reserveEdges(capacity: number): void {
    this.x = withRoom(this.x, capacity);
    this.y = withRoom(this.y, capacity);
    this.next = withRoom(this.next, capacity);
    this.twin = withRoom(this.twin, capacity);
    this.polygonOf = withRoom(this.polygonOf, capacity);
  }

  private takeEdges(count: number): number {
    this.edgeSlots += count;
    if (this.edgeSlots > this.x.length) this.reserveEdges(this.edgeSlots);
    return this.edgeSlots - count;
  }
}

function indicesAbove(values: Float64Array, least: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < values.length; index++) if (values[index] > least) indices.push(index);
  return indices;
}
