import type { Box } from '../geometry/box.ts';
import type { Gap, Navigator, Path, PathOptions, Point } from '../navigation/types.ts';
import type { Tile } from '../scene/tile.ts';
import type { Simulation, SimulationOptions } from '../simulation/types.ts';
import type {
  AgentType,
  AreaType,
  Enum,
  Layer,
  ObjectType,
  ObjectTypeName,
  Property,
  SceneObject,
  Surface,
  Tileset,
  TypedObject,
} from './data.ts';

/** A circle, or a polygon. Two points make a fence. */
export type ObstacleShape = { x: number; y: number; radius: number } | { points: readonly { x: number; y: number }[] };

/** One picture to draw: a tile, an object, an image layer or an NPC. */
export interface Sprite {
  /** A path for `Pack.image`. */
  readonly image: string;
  /** The part of the image, in its pixels. */
  readonly source: Readonly<{ x: number; y: number; width: number; height: number }>;
  /** From that part, with its top left at 0, 0, to the map. In the order of a canvas's `transform`. */
  readonly transform: readonly [number, number, number, number, number, number];
  /** Its layer's name, or '' for an NPC. */
  readonly layer: string;
  /** From 0 to 1, with that of the groups above its layer. */
  readonly opacity: number;
  /** The id of the object that it shows. */
  readonly object?: number;
  /** The id of the NPC that it shows. */
  readonly npc?: number;
}

/**
 * Something that plays a clip of its type's sprite sheet: a body, or an object of the scene, given by its id.
 * Every `Npc` and `ReplicaNpc` is one.
 */
export type Actor = Readonly<
  (
    | {
        id: number;
        agent: string;
        objectType?: string;
        scene: string;
        position: Readonly<{ x: number; y: number }>;
        carrier?: unknown;
      }
    | { object: number }
  ) & {
    /** The clip's name. */
    animation?: string;
    /** When the clip began, in the same seconds as `sprites` is given. 0 when left out. */
    animationStart?: number;
    /** Of unit length. */
    heading?: Readonly<{ x: number; y: number }>;
    /** Tells whether it moves or stands still. */
    velocity?: Readonly<{ x: number; y: number }>;
  }
>;

/** One scene of a running game. Its navigators follow every change made through it. */
export interface Scene {
  readonly name: string;
  /** In map units. */
  readonly bounds: Readonly<Box>;
  /** Of one cell of its grid, in map units, as is `tileHeight`. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** For drawing, and for the game's own objects. Bottom first. */
  readonly layers: readonly Layer[];
  /** The scene's custom properties. */
  readonly properties: readonly Property[];

  /**
   * What shows in `view` (the bounds when left out), bottom first, with animations as at that time.
   * Give a simulation's `npcs` as `actors` to get them too, sorted by depth among props and tall tiles.
   */
  sprites(view?: Box, seconds?: number, actors?: readonly Actor[]): Sprite[];
  /** The objects of an object type, from all layers, bottom first. Throws if the pack has no type of that name. */
  objectsOfType<Name extends ObjectTypeName>(name: Name): TypedObject<Name>[];
  /** Null if the scene has none with that id. */
  objectById(id: number): SceneObject | null;
  /** For the project's first agent type when unnamed. */
  navigator(agent?: string): Navigator;
  /** NPCs for this scene and the others of its pack. */
  createSimulation(options?: SimulationOptions): Simulation;
  /** The narrowest gap on the widest way on foot, with doors as they stand. Null if not even a point gets through. */
  bottleneck(from: Point, to: Point): Gap | null;
  /** Opens or shuts every door of that name. */
  setDoor(name: string, open: boolean): void;
  /** Whether every door of that name is open. */
  isDoorOpen(name: string): boolean;
  /** Switches every link of that name, or all the links of a border. */
  setLink(name: string, enabled: boolean): void;
  /**
   * Does now, behind a loading screen, the work that would slow the first queries and steps. It may take a second or
   * more in a large scene. Call it again after changing many tiles. It is for all agent types unless some are named.
   */
  warm(agents?: readonly string[]): void;
  /** Returns an id for `removeObstacle`. */
  addObstacle(shape: ObstacleShape): number;
  /** Throws if it is gone already. */
  removeObstacle(id: number): void;
  /** On the first tile layer of that name. 0 is no tile, and pack.fbs gives the bits of the others. */
  tileAt(layer: string, column: number, row: number): Tile;
  /** The tile brings its solids and its area type. Its chunk is rebaked at the next query. */
  setTile(layer: string, column: number, row: number, tile: Tile): void;
  /** Returns an id that no other item of the scene has. */
  addItem(item: { name?: string; x: number; y: number; tags: readonly string[] }): number;
  /** An item is given by its id, or by its name for the first of that name. */
  moveItem(item: number | string, to: Point): void;
  /** Takes it out of what `findNearest` finds. The object in `layers` stays. */
  removeItem(item: number | string): void;
}

/** An end of a journey. */
export interface ScenePoint extends Point {
  /** A scene's name. */
  scene: string;
}

/** A route across scenes. */
export interface Journey {
  /** As a path's. A journey is never partial. */
  status: 'complete' | 'unreachable' | 'off-mesh';
  /** One for each walk. Each but the last names the teleport or the joined edge that it ends at. Empty when there is no route. */
  legs: { scene: string; path: Path; teleport?: string; edge?: 'left' | 'top' | 'right' | 'bottom' }[];
  /** Of all the legs and the steps across joined edges, as is `cost`. */
  length: number;
  cost: number;
}

/** Where a scene lies in its world. */
export interface WorldPosition {
  /** The world's name. Each world has coordinates of its own, in map units. */
  readonly world: string;
  /** Of the scene's point 0, 0, as is `y`. Add them to a point of the scene to get its place in the world. */
  readonly x: number;
  readonly y: number;
  /** Scenes at different depths lie over each other and never touch. */
  readonly depth: number;
  /** The scene's bounds, in the world's coordinates. */
  readonly bounds: Readonly<Box>;
  /** The names of the scenes that bodies can walk into across a shared edge. */
  readonly joins: readonly string[];
}

/** A loaded pack: the data of a project, and its scenes. */
export interface Pack {
  /** The project's. */
  readonly name: string;
  /** In the project's order. */
  readonly sceneNames: readonly string[];
  /** Those that the pack was baked for. */
  readonly agentTypes: readonly AgentType[];
  /** Queries take their names. */
  readonly areaTypes: readonly AreaType[];
  /** A point names one in its `surface`. */
  readonly surfaces: readonly Surface[];
  /** For the properties and images of tiles. `Scene.sprites` places the pictures. */
  readonly tilesets: readonly Tileset[];
  /** The designer's own kinds of object. */
  readonly objectTypes: readonly ObjectType[];
  /** What their enum fields choose from. */
  readonly enums: readonly Enum[];
  /** The project's custom properties. */
  readonly properties: readonly Property[];

  /** The first scene when unnamed. A name gives the same scene, with all the game's changes, until it is unloaded. */
  scene(name?: string): Scene;
  /**
   * Forgets a scene and all that the game has changed in it, so that its memory can be freed. It is decoded anew when
   * it is next needed: by `scene`, by a journey, or at the next step of a simulation that has used it.
   */
  unloadScene(name: string): void;
  /** Null for a scene that is in no world. It does not decode the scene, so a game can ask before it loads one. */
  worldPosition(scene: string): WorldPosition | null;
  /** The bytes of an image file, by the path that a tileset or a layer gives. Null if the pack lacks it. */
  image(path: string): Uint8Array | null;
  /** The cheapest route between two scenes, or within one, across joined edges and through teleports, which cost nothing. */
  findJourney(agent: string, from: ScenePoint, to: ScenePoint, options?: Omit<PathOptions, 'partial'>): Journey;
  /**
   * Swaps in a newer export, between steps. Scenes, navigators and simulations carry on in it, with what the game has
   * changed. Throws a PackError and changes nothing if the bytes are damaged.
   */
  reload(bytes: Uint8Array | ArrayBuffer): void;
}
