// The project's data as a game sees it. The editor's document has more, which is free to change.
import type { Layer as DocumentLayer } from '../scene/layers.ts';
import type { SceneObject as DocumentObject } from '../scene/objects.ts';
import type * as document from '../scene/project.ts';
import type { Property as DocumentProperty } from '../scene/properties.ts';
import type { Tileset as DocumentTileset } from '../scene/tilesets.ts';

/** A pack lacks all of these but the cells, which `tileAt` and `sprites` read. */
type Unpublished = 'cells' | 'foreign' | 'locked' | 'terrainSets' | 'weight';

/** Read-only at every depth, since the runtime works from the very same objects. */
type Published<T> = T extends readonly (infer Element)[]
  ? readonly Published<Element>[]
  : T extends object
    ? { readonly [Key in keyof T as Exclude<Key, Unpublished>]: Published<T[Key]> }
    : T;

/** A kind of body. It names surfaces and area types by id. */
export type AgentType = Published<document.AgentType>;
/** A kind of ground, with its cost. */
export type AreaType = Published<document.AreaType>;
/** A set of area types, baked apart from the others. */
export type Surface = Published<document.Surface>;
/** A sheet or a collection of images, with what is known of its tiles. */
export type Tileset = Published<DocumentTileset>;
/** Tiles, objects, an image or a group of other layers, by its `kind`. */
export type Layer = Published<DocumentLayer>;
/** As exported: it does not follow `setDoor` or `moveItem`. Its x and y count from its layer's offset. */
export type SceneObject = Published<DocumentObject>;
/** A custom property. Its `type` tells what its `value` is. */
export type Property = Published<DocumentProperty>;
