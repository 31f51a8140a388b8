// Turns layers into pictures to draw, so that a game needs to know nothing of tile ids, flips and offsets.
import { InputError } from '../errors.ts';
import { type Box, boxesOverlap } from '../geometry/box.ts';
import { outlineBox } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { chain, type Transform, translation } from '../geometry/transform.ts';
import { CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import { flattenLayers, type ImageLayer, type ObjectLayer, type TileLayer } from '../scene/layers.ts';
import type { Size } from '../scene/objects.ts';
import { cellSizeOf, figureTransform, propTransform, shapeOutline, tileTransform } from '../scene/placement.ts';
import type { Scene } from '../scene/project.ts';
import { flipsOf, makeTile, type Tile, tileIdOf } from '../scene/tile.ts';
import { type Tileset, tilePicture, tilesetOf } from '../scene/tilesets.ts';
import type { Sprite } from './types.ts';

type Picture = Pick<Sprite, 'image' | 'source' | 'transform' | 'object'>;

interface Shot {
  tilesets: readonly Tileset[];
  view: Box;
  milliseconds: number;
}

export function spritesOf(scene: Scene, tilesets: readonly Tileset[], view: Box, seconds: number): Sprite[] {
  if (![view?.left, view?.top, view?.right, view?.bottom, seconds].every(Number.isFinite)) {
    throw new InputError("A view's left, top, right and bottom, and the time, must be finite numbers.");
  }
  const shot = { tilesets, view, milliseconds: seconds * 1000 };
  return flattenLayers(scene.layers).flatMap(({ layer, offset, visible, opacity }) => {
    if (!visible || layer.kind === 'group') return [];
    let pictures: Picture[];
    if (layer.kind === 'tiles') pictures = tilesOf(layer, offset, cellSizeOf(scene, layer), shot);
    else if (layer.kind === 'objects') pictures = propsOf(layer, offset, shot);
    else pictures = copiesOf(layer, offset, scene.bounds, view);
    return pictures.map((picture) => ({ ...picture, layer: layer.name, opacity }));
  });
}

function frameOf(tileset: Tileset, tile: Tile, milliseconds: number): Tile {
  const frames = tileset.tiles[tileIdOf(tile)]?.animation ?? [];
  let left = milliseconds % frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
  for (const frame of frames) {
    left -= frame.milliseconds;
    if (left < 0) return makeTile(tileset.id, frame.tileId, flipsOf(tile));
  }
  return tile;
}

function pictureOf(tile: Tile, shot: Shot, place: (tileset: Tileset, frame: Tile) => Transform): Picture | null {
  const tileset = tilesetOf(shot.tilesets, tile);
  if (!tileset) return null;
  const frame = frameOf(tileset, tile, shot.milliseconds);
  const { image, rect } = tilePicture(tileset, tileIdOf(frame));
  return image && { image: image.path, source: rect, transform: place(tileset, frame) };
}

function boxOf({ source: { width, height }, transform }: Picture): Box {
  return outlineBox(shapeOutline({ kind: 'rectangle', width, height }, transform));
}

/** How far any picture can stick out of its cell. */
function overhangOf(tilesets: readonly Tileset[], cell: Size): number {
  let most = 0;
  for (const { tileWidth, tileHeight, tiles, drawOffset, image } of tilesets) {
    let side = Math.max(tileWidth, tileHeight, cell.width, cell.height);
    for (const each of image ? [] : Object.values(tiles)) {
      side = Math.max(side, each.image?.width ?? 0, each.image?.height ?? 0);
    }
    most = Math.max(most, side + Math.abs(drawOffset.x) + Math.abs(drawOffset.y));
  }
  return most;
}

/** Row by row, so that a tall picture covers the rows behind it. */
function tilesOf({ cells }: TileLayer, offset: Point, cell: Size, shot: Shot): Picture[] {
  const { view } = shot;
  const overhang = overhangOf(shot.tilesets, cell);
  const near = {
    left: (view.left - offset.x - overhang) / cell.width,
    top: (view.top - offset.y - overhang) / cell.height,
    right: (view.right - offset.x + overhang) / cell.width,
    bottom: (view.bottom - offset.y + overhang) / cell.height,
  };
  const looks = new Map<Tile, { picture: Picture; box: Box } | null>();
  const lookOf = (tile: Tile) => {
    if (!looks.has(tile)) {
      const picture = pictureOf(tile, shot, (tileset, frame) => tileTransform(tileset, frame, cell));
      looks.set(tile, picture && { picture, box: boxOf(picture) });
    }
    return looks.get(tile);
  };
  const found: { x: number; y: number; picture: Picture }[] = [];
  for (const [key, chunk] of Object.entries(cells)) {
    const range = chunkRange(key);
    if (!boxesOverlap(range, near)) continue;
    for (let index = 0; index < chunk.length; index++) {
      const look = chunk[index] && lookOf(chunk[index]);
      if (!look) continue;
      const x = offset.x + (range.left + (index % CHUNK_CELLS)) * cell.width;
      const y = offset.y + (range.top + Math.floor(index / CHUNK_CELLS)) * cell.height;
      const { left, top, right, bottom } = look.box;
      const isInView = x + left < view.right && x + right > view.left && y + top < view.bottom && y + bottom > view.top;
      if (isInView) found.push({ x, y, picture: look.picture });
    }
  }
  return found
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y, picture }) => ({ ...picture, transform: chain(picture.transform, translation(x, y)) }));
}

function propsOf({ objects }: ObjectLayer, offset: Point, shot: Shot): Picture[] {
  return objects.flatMap((object) => {
    const { shape } = object;
    if (!object.visible || shape.kind !== 'prop') return [];
    const picture = pictureOf(shape.tile, shot, (tileset, tile) =>
      chain(propTransform(tileset, { ...shape, tile }), figureTransform(object, offset)),
    );
    return picture && boxesOverlap(boxOf(picture), shot.view) ? [{ ...picture, object: object.id }] : [];
  });
}

/** An image repeats as far as the scene's bounds. */
function copiesOf({ image, repeatX, repeatY }: ImageLayer, offset: Point, bounds: Box, view: Box): Picture[] {
  if (!image?.width || !image.height) return [];
  const { path, width, height } = image;
  const starts = (at: number, size: number, repeats: boolean, low: 'left' | 'top', high: 'right' | 'bottom') => {
    if (!repeats) return at < view[high] && at + size > view[low] ? [at] : [];
    const first = at + Math.floor((Math.max(view[low], bounds[low]) - at) / size) * size;
    const length = Math.ceil((Math.min(view[high], bounds[high]) - first) / size);
    return Array.from({ length }, (_, i) => first + i * size);
  };
  const source = { x: 0, y: 0, width, height };
  return starts(offset.y, height, repeatY, 'top', 'bottom').flatMap((y) =>
    starts(offset.x, width, repeatX, 'left', 'right').map((x) => ({
      image: path,
      source,
      transform: translation(x, y),
    })),
  );
}
