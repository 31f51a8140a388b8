import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import type { ProjectBundle } from '../scene/project.ts';

/** Mesh coordinates are whole numbers of steps, so that the bake's predicates are exact. */
export const STEPS_PER_UNIT = 256;

/**
 * One mesh as flat arrays, chunk after chunk and row by row: the form that is stored and sent.
 * An array named `...Start` holds offsets: element i owns the entries from [i] up to, but not including, [i + 1].
 */
export interface MeshData {
  /** The surface's id. */
  surface: number;
  radius: number;
  chunkPolygonStart: Uint32Array;
  /** Polygons are convex and run clockwise on screen. */
  polygonEdgeStart: Uint32Array;
  polygonRegion: Uint32Array;
  /** x and y, in steps, of the point where each edge starts. */
  edgePoints: Int32Array;
  /** The opposite half-edge in the neighbouring polygon, or -1 at a wall. */
  edgeTwin: Int32Array;
  /** Area type ids. */
  regionArea: Uint32Array;
  regionDoorStart: Uint32Array;
  /** Object ids. */
  regionDoors: Uint32Array;
  regionNeighbourStart: Uint32Array;
  regionNeighbours: Uint32Array;
  /** Built on export. Null for a mesh that gets none. */
  index?: RouteIndexData | null;
}

/** Hub labels over a mesh's corners. docs/search.md says how they work, and pack.fbs what each array holds. */
export interface RouteIndexData {
  cornerEdge: Uint32Array;
  polygonSightingStart: Uint32Array;
  sightings: Uint32Array;
  exitLabelStart: Uint32Array;
  labelHub: Uint32Array;
  labelDistance: Float32Array;
  labelNext: Uint32Array;
}

/** A link in map coordinates, drawn or generated. Its cost and conditions are on the object that it comes from. */
export interface BakedLink {
  objectId: number;
  from: Point;
  to: Point;
}

export interface BakedScene {
  /** One for each surface and radius that an agent type uses. */
  meshes: MeshData[];
  links: BakedLink[];
  /** Built on export: a table for each distinct query filter whose graph is large enough to need one. */
  landmarks?: LandmarkData[];
}

/** The cost from a few landmarks to every point where a route can bend. pack.fbs says what each array holds. */
export interface LandmarkData {
  radius: number;
  surfaces: Uint32Array;
  rates: Float64Array;
  isUniform: boolean;
  count: number;
  places: Float64Array;
  costs: Float32Array;
}

export interface BakedProject extends ProjectBundle {
  /** In the order of the project's scenes. */
  scenes: BakedScene[];
  /** Over all meshes. */
  polygonCount: number;
}

/** One chunk of a mesh, in map units, for drawing. */
export interface ChunkPicture {
  chunk: number;
  box: Box;
  /** x and y of each polygon's corners in turn. */
  points: Float32Array;
  /** 1 where the edge that starts at that corner is a wall. */
  walls: Uint8Array;
  polygonStart: Uint32Array;
  polygonArea: Uint32Array;
  /** 1 for a polygon under a door. */
  polygonHasDoor: Uint8Array;
  /** A region's id is valid until its chunk is rebaked. */
  polygonRegion: Uint32Array;
}

export function polygonPoints({ polygonEdgeStart, edgePoints }: MeshData, polygon: number): Point[] {
  const points: Point[] = [];
  for (let edge = polygonEdgeStart[polygon]; edge < polygonEdgeStart[polygon + 1]; edge++) {
    points.push({ x: edgePoints[2 * edge] / STEPS_PER_UNIT, y: edgePoints[2 * edge + 1] / STEPS_PER_UNIT });
  }
  return points;
}
