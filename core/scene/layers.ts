import type { Point } from '../geometry/point.ts';
import type { AutoTiles } from './auto-tiles/tile-rules.ts';
import type { CellGrid } from './cells.ts';
import type { SceneObject, Size } from './objects.ts';
import type { Annotated } from './properties.ts';
import { mapShared, withFields } from './sharing.ts';
import type { ImageRef } from './tilesets.ts';

interface LayerBase extends Annotated {
  /** Unique among the layers of its scene. */
  id: number;
  name: string;
  /** Hiding a layer does not change the bake. */
  visible: boolean;
  locked: boolean;
  opacity: number;
  /** In map units, added to the offsets of the groups above it. */
  offset: Point;
  /** #rrggbb or #rrggbbaa, multiplied into the picture. */
  tint?: string;
  /** Makes a tile layer or a group a rule layer. */
  autoTiles?: AutoTiles;
}

export interface TileLayer extends LayerBase {
  kind: 'tiles';
  /** Of `Tile`s. Cell 0, 0 lies at the map's origin plus the offset. */
  cells: CellGrid;
  /** Makes every tile on the layer solid. */
  solid: boolean;
  /** Gives every tile on the layer this area type, unless the tile has its own. */
  area?: number;
  /** Only for a layer whose grid differs from the scene's. */
  cellSize?: Size;
  /** Hides the bodies under it, as roofs and treetops do. */
  overhead?: boolean;
  /** Makes it a value layer: the id of the value set that is painted on it. */
  values?: number;
}

export interface ObjectLayer extends LayerBase {
  kind: 'objects';
  /** Bottom first. */
  objects: SceneObject[];
}

export interface ImageLayer extends LayerBase {
  kind: 'image';
  image: ImageRef | null;
  repeatX: boolean;
  repeatY: boolean;
}

export interface GroupLayer extends LayerBase {
  kind: 'group';
  /** Bottom first. */
  layers: Layer[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

/** A layer with what it inherits from the groups above it. */
export interface PlacedLayer<L extends Layer = Layer> {
  layer: L;
  /** Outermost first. */
  groups: GroupLayer[];
  offset: Point;
  visible: boolean;
  /** A rule layer counts as locked, since its rules would draw over any edit. */
  locked: boolean;
  opacity: number;
}

/** Every layer of the tree in drawing order, each group before its contents. */
export function flattenLayers(layers: readonly Layer[], parent?: PlacedLayer<GroupLayer>): PlacedLayer[] {
  return layers.flatMap((layer) => {
    const placed = {
      layer,
      groups: parent ? [...parent.groups, parent.layer] : [],
      offset: { x: layer.offset.x + (parent?.offset.x ?? 0), y: layer.offset.y + (parent?.offset.y ?? 0) },
      visible: layer.visible && (parent?.visible ?? true),
      locked: layer.locked || layer.autoTiles !== undefined || (parent?.locked ?? false),
      opacity: layer.opacity * (parent?.opacity ?? 1),
    };
    return layer.kind === 'group' ? [placed, ...flattenLayers(layer.layers, { ...placed, layer })] : [placed];
  });
}

/** Whether tools may change it. A value layer is hidden under the tiles that are drawn from it, and still counts. */
export function isEditable({ layer, groups, visible, locked }: PlacedLayer): boolean {
  const holdsValues = layer.kind === 'tiles' && layer.values !== undefined;
  return !locked && (holdsValues ? groups.every((group) => group.visible) : visible);
}

/** Changes every layer of the tree, each group after its contents. */
export function mapLayers(layers: Layer[], change: (layer: Layer) => Layer): Layer[] {
  return mapShared(layers, (layer) =>
    change(layer.kind === 'group' ? withFields(layer, { layers: mapLayers(layer.layers, change) }) : layer),
  );
}

export function layersOfKind<K extends Layer['kind']>(layers: readonly Layer[], kind: K) {
  return flattenLayers(layers).filter(
    (placed): placed is PlacedLayer<Extract<Layer, { kind: K }>> => placed.layer.kind === kind,
  );
}

export interface PlacedObject {
  object: SceneObject;
  /** Its layer's whole offset. */
  offset: Point;
}

/** Every object of the tree, bottom first. */
export function placedObjects(layers: readonly Layer[]): PlacedObject[] {
  return layersOfKind(layers, 'objects').flatMap(({ layer, offset }) =>
    layer.objects.map((object) => ({ object, offset })),
  );
}
