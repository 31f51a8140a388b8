// A pack's data as a game sees it. These types are public, so they are written out here and owe nothing to the editor's
// document, which is free to change. All is read-only, since the runtime works from the same values.

interface Position {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A kind of ground. */
export interface AreaType {
  readonly id: number;
  readonly name: string;
  /** #rrggbb. */
  readonly color: string;
  /** Of walking one map unit. */
  readonly cost: number;
}

/** A set of area types, baked apart from the others. */
export interface Surface {
  readonly id: number;
  readonly name: string;
  /** Area type ids. */
  readonly areas: readonly number[];
  /** Passes over solids and doors, as air does. */
  readonly overSolids: boolean;
}

/** A kind of body. It gives surfaces and area types by id. */
export interface AgentType {
  readonly id: number;
  readonly name: string;
  /** In map units. */
  readonly radius: number;
  /** In map units a second. */
  readonly speed: number;
  readonly surfaces: readonly number[];
  /** By area type id, in place of the area type's own cost. */
  readonly costs: { readonly [area: number]: number };
  readonly forbiddenAreas: readonly number[];
  /** Keys that it always holds. */
  readonly abilities: readonly string[];
  /** In map units a second, each second. Without one it starts and stops at once. */
  readonly acceleration?: number;
  /** In degrees a second. Without one it turns at once. */
  readonly turnRate?: number;
  /** How many NPCs can board it. */
  readonly seats?: number;
  /** Load its image ahead. `Scene.sprites` picks the frames. */
  readonly spriteSheet?: { readonly image: ImageRef };
}

/** `object` is an object's id in the same scene, or 0. `className` names a custom type of the source editor. */
type PropertyValue = { readonly className?: string } & (
  | { readonly type: 'string' | 'color' | 'file'; readonly value: string }
  | { readonly type: 'int' | 'float' | 'object'; readonly value: number }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'class'; readonly value: readonly Property[] }
  | { readonly type: 'list'; readonly value: readonly PropertyValue[] }
);

/** A custom property. Its `type` tells what its `value` is. */
export type Property = PropertyValue & { readonly name: string };

/** Relative to the object's origin. A sized shape has its top left there, and a prop has its `anchor` there. */
type Shape =
  | { readonly kind: 'point' }
  | ({ readonly kind: 'rectangle' | 'ellipse' | 'capsule' } & Size)
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Position[] }
  | ({ readonly kind: 'text'; readonly text: string } & Size)
  | ({ readonly kind: 'prop'; readonly tile: number; readonly anchor: Position } & Size);

interface LinkFields {
  oneWay: boolean;
  requires: string;
  cost: number | null;
  enabled: boolean;
}

/** docs/object-kinds.md explains each field. Area types, surfaces and waypoints are given by id, all else by name. */
type Role = Readonly<
  | { kind: 'none' }
  | { kind: 'collider' }
  | { kind: 'area'; area: number; overpass: boolean }
  | ({ kind: 'link'; fromSurface: number | null; toSurface: number | null } & LinkFields)
  | ({ kind: 'border'; fromArea: number; toArea: number; spacing: number } & LinkFields)
  | { kind: 'door'; open: boolean; key: string }
  /** With an empty `target`, it leads to `x` and `y`, or else to the middle of the cell at `column` and `row`. */
  | { kind: 'teleport'; scene: string; target: string; x?: number; y?: number; column?: number; row?: number }
  | { kind: 'trap'; value?: string; damage?: number; status?: string; holdSeconds?: number; once?: boolean }
  | { kind: 'item'; tags: readonly string[] }
  | {
      kind: 'spawn';
      agent: string;
      behaviour?: string;
      unit?: string;
      unitRole?: string;
      faction?: string;
      keys?: readonly string[];
      statuses?: readonly string[];
    }
  | {
      kind: 'waypoint';
      edges: readonly Readonly<{ to: number; oneWay: boolean; requires: string }>[];
      activities: readonly string[];
    }
  | { kind: 'route'; agent: string; expect: 'reachable' | 'unreachable' }
>;

/** As exported: it does not follow `setDoor` or `moveItem`. Its x and y count from its layer's offset. */
export interface SceneObject extends Position {
  /** Unique among the objects of its scene, and the same in every export. */
  readonly id: number;
  readonly name: string;
  /** The game's own class for the object. */
  readonly className: string;
  readonly visible: boolean;
  /** Degrees clockwise about x, y. */
  readonly rotation: number;
  readonly shape: Shape;
  readonly role: Role;
  /** With those of its `values` that are not empty. */
  readonly properties: readonly Property[];
  /** The name of its object type, if it has one. */
  readonly type?: string;
  /** For each field of its type, by name, with the defaults filled in. */
  readonly values?: { readonly [field: string]: FieldValue };
}

/** The value of a reference field. `pack.scene(scene).objectById(id)` finds the object. */
export interface ObjectReference {
  readonly scene: string;
  readonly id: number;
}

type SingleValue = boolean | number | string | Position | ObjectReference;

/** A colour is #rrggbb or #rrggbbaa, an enum's value is its name, and a point counts as its object's x and y do. Null is empty. */
export type FieldValue = SingleValue | readonly SingleValue[] | null;

/** A kind of object that the designer has defined. Its size and pivot are those of a new object. */
export interface ObjectType extends Size {
  readonly name: string;
  /** #rrggbb. */
  readonly color: string;
  /** As shares of the size. */
  readonly pivot: Position;
  readonly tags: readonly string[];
  /** Load its image ahead. `Scene.sprites` picks the frames. */
  readonly spriteSheet?: { readonly image: ImageRef };
  readonly fields: readonly {
    readonly name: string;
    readonly type: 'flag' | 'number' | 'text' | 'color' | 'enum' | 'point' | 'reference';
    /** Whether it holds a list of such values. */
    readonly list: boolean;
    /** The name of the enum that it chooses from. */
    readonly enum?: string;
    readonly default: FieldValue;
  }[];
}

/** The values that an enum field can have. */
export interface Enum {
  readonly name: string;
  readonly values: readonly string[];
}

/** By the name of an object type, its values. The file from `polku export -o level.d.ts` adds the game's own. */
export interface ObjectValues extends Record<never, never> {}

/** Any text, until a game has declared its `ObjectValues`. */
export type ObjectTypeName = keyof ObjectValues extends never ? string : keyof ObjectValues;

/** An object of a known type. */
export type TypedObject<Name extends ObjectTypeName = ObjectTypeName> = Name extends keyof ObjectValues
  ? Omit<SceneObject, 'type' | 'values'> & { readonly type: Name; readonly values: ObjectValues[Name] }
  : Required<SceneObject>;

interface ImageRef extends Size {
  /** For `Pack.image`. */
  readonly path: string;
  /** #rrggbb, drawn as clear. */
  readonly transparentColor?: string;
}

interface LayerFields {
  /** Unique among the layers of its scene. */
  readonly id: number;
  readonly name: string;
  readonly visible: boolean;
  readonly opacity: number;
  /** In map units, added to the offsets of the groups above it. */
  readonly offset: Position;
  /** #rrggbb or #rrggbbaa, multiplied into the picture. */
  readonly tint?: string;
  readonly properties: readonly Property[];
}

/** Tiles, objects, an image or a group of other layers, by its `kind`. `tileAt` and `sprites` read the tiles. */
export type Layer = LayerFields &
  Readonly<
    | { kind: 'tiles'; solid: boolean; area?: number; cellSize?: Size }
    | { kind: 'objects'; objects: readonly SceneObject[] }
    | { kind: 'image'; image: ImageRef | null; repeatX: boolean; repeatY: boolean }
    | { kind: 'group'; layers: readonly Layer[] }
  >;

interface TileInfo {
  readonly className: string;
  /** Blocks its whole cell, unless it has collision shapes. */
  readonly solid: boolean;
  /** In pixels from the picture's top left. */
  readonly shapes: readonly SceneObject[];
  /** An area type id. */
  readonly area?: number;
  readonly animation?: readonly Readonly<{ tileId: number; milliseconds: number }>[];
  /** In a collection: the tile's own image, and the part of it to use. */
  readonly image?: ImageRef;
  readonly imageRect?: Position & Size;
  readonly properties: readonly Property[];
}

/** A sheet or a collection of images, with what is known of its tiles. */
export interface Tileset {
  /** Placed tiles hold it. */
  readonly id: number;
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The sheet, or null for a collection. */
  readonly image: ImageRef | null;
  readonly margin: number;
  readonly spacing: number;
  /** Shifts every picture, in map units. */
  readonly drawOffset: Position;
  /** How pictures are fitted to the cell. Left out, they stand on its bottom left corner. */
  readonly fitToCell?: 'stretch' | 'contain';
  /** By tile id. A sheet lists only the tiles that have something to say. */
  readonly tiles: { readonly [tileId: number]: TileInfo };
  readonly properties: readonly Property[];
}
