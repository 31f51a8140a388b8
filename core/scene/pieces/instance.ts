// Where a piece is put, and the record that ties an instance to its prefab.
import type { Point } from '../../geometry/point.ts';

/** The flips apply first. */
export interface Orientation {
  flipX: boolean;
  flipY: boolean;
  /** Quarter turns clockwise, from 0 to 3. */
  turns: number;
}

/** Where a piece's point 0, 0 lies on the map. The piece is flipped and turned about that point. */
export interface Placement extends Point, Orientation {}

/** Stands for the painted areas where a layer's id is expected. */
export const PAINTED_AREAS = -1;

/** Where one of a prefab's layers lies in a scene. */
export interface InstanceLayer {
  /** The layer's id in the prefab. */
  id: number;
  /** The id of the scene's layer. */
  on: number;
  /** For a layer of cells: the cell whose top left is the prefab's point 0, 0. */
  origin?: { column: number; row: number };
  /** What the cells within the instance's bounds held before it was placed, row by row. Left out if all were empty. */
  under?: Uint32Array;
}

/** An instance's cells and objects are ordinary ones of its scene. This record ties them to their prefab. */
export interface PrefabInstance extends Placement {
  /** Unique among the instances of its scene. */
  id: number;
  /** The id of one of its scene's `prefabBases`. Whatever differs from that is an override. */
  base: number;
  layers: InstanceLayer[];
  /** By an object's id in the prefab, its id in the scene. */
  objects: Record<number, number>;
}
