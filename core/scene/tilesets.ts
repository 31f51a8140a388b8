import type { Point } from '../geometry/point.ts';
import type { AnimationFrame } from './animation.ts';
import type { SceneObject, Size } from './objects.ts';
import type { Annotated } from './properties.ts';
import type { SourceLink } from './source-link.ts';
import { sheetPosition, type Tile, tileIdOf, tilesetIdOf } from './tile.ts';

/** The size is the last one seen, so that a project still lays out and bakes while the file is missing. */
export interface ImageRef extends Size {
  /** Relative to the project folder, with forward slashes. */
  path: string;
  /** #rrggbb, drawn as clear. */
  transparentColor?: string;
}

export interface PixelRect extends Point, Size {}

/** What is known of one tile beyond its picture. */
export interface TileInfo extends Annotated {
  className: string;
  /** Blocks its whole cell, unless it has collision shapes. */
  solid: boolean;
  /** In pixels from the picture's top left. Those with the role `collider` block. */
  shapes: SceneObject[];
  area?: number;
  /** How often random mode and the terrain brush pick it, against 1 for other tiles. */
  weight?: number;
  animation?: AnimationFrame[];
  /**
   * Pixels from the picture's top down to the line where it stands. It hides bodies that are behind that line.
   * Left out, a prop or a tile taller than its cell stands on its bottom edge, and any other tile lies flat.
   */
  foot?: number;
  /** In a collection: the tile's own image, and the part of it to use. */
  image?: ImageRef;
  imageRect?: PixelRect;
}

export interface Terrain extends Annotated {
  name: string;
  color: string;
}

/** Tiles that the terrain brush picks among. A 47-tile blob set is `mixed`. */
export interface TerrainSet extends Annotated {
  name: string;
  kind: 'corner' | 'edge' | 'mixed';
  terrains: Terrain[];
  /** By tile id: eight terrain numbers clockwise from the top edge, counted from 1, with 0 for none. */
  tiles: Record<number, number[]>;
}

/**
 * A value is a tile of plain colour, so every tile tool paints it. Its name is the tile's class, and it blocks or gives
 * an area type as any tile does. This is the rest.
 */
export interface ValueInfo {
  /** #rrggbb. */
  color: string;
  /** A pattern can ask for any value of a group. */
  group?: string;
}

export interface Tileset extends Annotated {
  /** From 1 to MAX_TILESET_ID. Placed tiles hold it. */
  id: number;
  name: string;
  tileWidth: number;
  tileHeight: number;
  /** The sheet, or null for a collection, whose tiles each have an image. */
  image: ImageRef | null;
  margin: number;
  spacing: number;
  /** Shifts every picture, and its collision shapes, in map units. */
  drawOffset: Point;
  /** Shrinks or stretches pictures to the cell, where they would otherwise stand on its bottom left corner. */
  fitToCell?: 'stretch' | 'contain';
  /** By tile id. A sheet lists only the tiles that have something to say. */
  tiles: Record<number, TileInfo>;
  terrainSets: TerrainSet[];
  /** Makes it a value set. By tile id, the tiles that are values for auto-tiling. */
  values?: Record<number, ValueInfo>;
  source?: SourceLink;
}

export function tilesetOf(tilesets: readonly Tileset[], tile: Tile): Tileset | undefined {
  const id = tilesetIdOf(tile);
  return tilesets.find((tileset) => tileset.id === id);
}

export function tileInfoOf(tilesets: readonly Tileset[], tile: Tile): TileInfo | undefined {
  return tilesetOf(tilesets, tile)?.tiles[tileIdOf(tile)];
}

/** How many whole tiles the sheet holds each way. */
export function sheetSize({ image, margin, spacing, tileWidth, tileHeight }: Tileset) {
  const count = (pixels: number, tile: number) =>
    Math.max(0, Math.floor((pixels - margin + spacing) / (tile + spacing)));
  return { columns: count(image?.width ?? 0, tileWidth), rows: count(image?.height ?? 0, tileHeight) };
}

/** Where a tile's picture is. The image is null for a tile that its collection lacks. */
export function tilePicture(tileset: Tileset, tileId: number): { image: ImageRef | null; rect: PixelRect } {
  const { image, margin, spacing, tileWidth: width, tileHeight: height } = tileset;
  if (image) {
    const { column, row } = sheetPosition(tileId);
    return {
      image,
      rect: { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height },
    };
  }
  const info = tileset.tiles[tileId];
  const whole = { x: 0, y: 0, width: info?.image?.width || width, height: info?.image?.height || height };
  return { image: info?.image ?? null, rect: info?.imageRect ?? whole };
}
