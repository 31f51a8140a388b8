import type { Point } from '../geometry/point.ts';
import type { Annotated } from './properties.ts';
import type { Tile } from './tile.ts';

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

export interface Crossing {
  oneWay: boolean;
  /** The key or ability needed, or '' for none. */
  requires: string;
  /** Of the whole crossing. Null is its length times the cost of Jump. */
  cost: number | null;
  /** A game can switch this. */
  enabled: boolean;
}

/** What a trap does to an NPC that walks into it, besides sending it the event "trap". */
export interface TrapEffect {
  /** The name of a value to lower by `damage`. */
  value?: string;
  damage?: number;
  /** A status to give. */
  status?: string;
  /** How long it keeps the NPC from moving. */
  holdSeconds?: number;
  /** Springs only for the first. */
  once?: boolean;
}

/** Who spawns, besides its agent type. The object's name is the NPC's, and its custom properties are its values. */
export interface SpawnDetails {
  behaviour?: string;
  unit?: string;
  unitRole?: string;
  faction?: string;
  keys?: string[];
  statuses?: string[];
}

/** A road from the waypoint that lists it. */
export interface WaypointEdge {
  /** The object id of a waypoint in the same scene. */
  to: number;
  oneWay: boolean;
  /** The key or ability needed, or '' for none. */
  requires: string;
}

/**
 * What an object means to navigation. Area types and surfaces are given by id and always exist. Scenes, objects and
 * agent types are given by name, since an imported map may name one that is missing; the level checks report it.
 */
export type Role =
  | { kind: 'none' }
  | { kind: 'collider' }
  | { kind: 'area'; area: number; overpass: boolean }
  /** From a polyline's first point to its last. With a null surface, an end lies on each that holds it. */
  | ({ kind: 'link'; fromSurface: number | null; toSurface: number | null } & Crossing)
  /** Generates a link every `spacing` units wherever, inside the shape, the two area types meet. */
  | ({ kind: 'border'; fromArea: number; toArea: number; spacing: number } & Crossing)
  | { kind: 'door'; open: boolean; key: string }
  /** Leads to the object called `target` in `scene`, or in its own scene when that is ''. */
  | { kind: 'teleport'; scene: string; target: string }
  | ({ kind: 'trap' } & TrapEffect)
  | { kind: 'item'; tags: string[] }
  | ({ kind: 'spawn'; agent: string } & SpawnDetails)
  | { kind: 'waypoint'; edges: WaypointEdge[]; activities: string[] }
  /** A saved route check, from a polyline's first point to its last. An agent of '' is the project's first. */
  | { kind: 'route'; agent: string; expect: 'reachable' | 'unreachable' };

export interface SceneObject extends Figure, Annotated {
  /** Unique among the objects of its scene. */
  id: number;
  name: string;
  /** The game's own class for the object. It has no effect in Polku. */
  className: string;
  visible: boolean;
  role: Role;
}
