import type { Point } from '../../core/geometry/point.ts';
import type { SceneObject } from '../../core/scene/objects.ts';

export interface VertexRef {
  objectId: number;
  index: number;
}

export type AreaMethod = 'brush' | 'fill' | 'eraser' | 'rectangle' | 'polygon' | 'circle';

/** The options of the shape and object tools. */
export interface ObjectOptions {
  snapToVertices: boolean;
  areaId: number | null;
  areaMethod: AreaMethod;
  /** In cells along a side. */
  areaBrushSize: number;
  overpass: boolean;
  /** The id of the `Placeable` that the object tool places. */
  placing: string;
}

/** The part of the view that is about objects. */
export interface ObjectView {
  /** The selection. Read it through `selectedObjects`. */
  objectIds: readonly number[];
  vertices: readonly VertexRef[];
  /** Where on the map its context menu is open. */
  menuAt: Point | null;
  /** In map coordinates. */
  copiedObjects: { sceneId: number; objects: SceneObject[] } | null;
  objectOptions: ObjectOptions;
}

export const NOTHING_SELECTED = { objectIds: [], vertices: [], menuAt: null } satisfies Partial<ObjectView>;

export const OBJECT_OPTIONS: ObjectOptions = {
  snapToVertices: true,
  areaId: null,
  areaMethod: 'brush',
  areaBrushSize: 1,
  overpass: false,
  placing: 'door',
};
