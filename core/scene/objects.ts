import type { Point } from '../geometry/point.ts';
import type { Role } from './kinds/kinds.ts';
import type { WithValues } from './object-types/values.ts';
import type { Annotated } from './properties.ts';
import type { Tile } from './tile.ts';

export type { Role };

export interface Size {
  width: number;
  height: number;
}

/** Geometry relative to its figure's origin. Sized shapes have their top left there; a circle is an even ellipse. */
export type Shape =
  | { kind: 'point' }
  | ({ kind: 'rectangle' | 'ellipse' | 'capsule' } & Size)
  | { kind: 'polygon' | 'polyline'; points: Point[] }
  | ({ kind: 'text'; text: string } & Size)
  | PropShape;

/** A tile stretched to a size. It brings its collision shapes along. */
export interface PropShape extends Size {
  kind: 'prop';
  tile: Tile;
  /** Where the origin lies in the picture, as shares of its size: { x: 0, y: 1 } is the bottom left. */
  anchor: Point;
}

export interface Figure extends Point {
  /** Degrees clockwise about x, y. */
  rotation: number;
  shape: Shape;
}

export interface SceneObject extends Figure, Annotated, WithValues {
  /** Unique among the objects of its scene. */
  id: number;
  name: string;
  /** The game's own class for the object. It has no effect in Polku. */
  className: string;
  visible: boolean;
  role: Role;
  /** The id of its object type. A game then gets that type's name as the class. */
  type?: number;
}
