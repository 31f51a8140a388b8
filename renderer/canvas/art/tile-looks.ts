import { type Box, boxAround, boxCorners, joinBoxes } from '../../../core/geometry/box.ts';
import { IDENTITY, type Transform, transformPoint } from '../../../core/geometry/transform.ts';
import { frameAt } from '../../../core/scene/animation.ts';
import type { Size } from '../../../core/scene/objects.ts';
import { tileTransform } from '../../../core/scene/placement.ts';
import { flipsOf, makeTile, type Tile, tileIdOf } from '../../../core/scene/tile.ts';
import { type ImageRef, type PixelRect, type Tileset, tilePicture, tilesetOf } from '../../../core/scene/tilesets.ts';
import type { ImageLibrary, LoadedImage } from '../../kernel/image-library.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';

export interface TilePixels {
  image: LoadedImage;
  rect: PixelRect;
}

/** Precomputed data for drawing one tile in one layer. */
export interface TileLook extends TilePixels {
  transform: Transform;
  flipped: boolean;
  /** What the picture covers, from its cell's top left. */
  box: Box;
  fillsCell: boolean;
  /** The picture shrunk to a few pixels, indexed by the length of its side. */
  thumbnails: (Uint32Array | undefined)[];
  animation?: TileAnimation;
}

interface TileAnimation {
  /** What any of its frames covers, from its cell's top left. */
  box: Box;
  at(milliseconds: number): { look: TileLook; until: number };
}

export function pixelsOf(
  images: ImageLibrary,
  file: ImageRef | null,
  rect: PixelRect,
  tints?: readonly string[],
): TilePixels {
  const image = file ? images.get(file, tints) : 'missing';
  const cutOff = typeof image !== 'string' && (rect.x >= image.width || rect.y >= image.height);
  return { image: cutOff ? 'missing' : image, rect };
}

export function tilePixels(images: ImageLibrary, tileset: Tileset, tile: Tile, tints?: readonly string[]): TilePixels {
  const { image, rect } = tilePicture(tileset, tileIdOf(tile));
  return pixelsOf(images, image, rect, tints);
}

/** The tile that shows in place of this one at a time, with the same flips, and the time when that changes. */
export function shownTile(tileset: Tileset, tile: Tile, milliseconds = 0): { tile: Tile; until: number } {
  const frame = frameAt(tileset.tiles[tileIdOf(tile)]?.animation ?? [], milliseconds);
  return frame
    ? { tile: makeTile(tileset.id, frame.tileId, flipsOf(tile)), until: frame.until }
    : { tile, until: Infinity };
}

/** Draws a tile's picture into a rectangle, or a chequered placeholder if it is missing. */
export function drawPixels(
  context: CanvasRenderingContext2D,
  { image, rect }: TilePixels,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (image === 'loading') return;
  if (image !== 'missing') {
    context.drawImage(image, rect.x, rect.y, rect.width, rect.height, x, y, width, height);
    return;
  }
  context.fillStyle = '#3a2a3f';
  context.fillRect(x, y, width, height);
  context.fillStyle = '#a8479c';
  context.fillRect(x, y, width / 2, height / 2);
  context.fillRect(x + width / 2, y + height / 2, width / 2, height / 2);
}

/** Draws a tile in the cell whose top left is x, y. Its edges go to whole pixels, so that neighbours leave no seam. */
export function drawTile(
  { context, scale }: Pick<DrawContext, 'context' | 'scale'>,
  look: TileLook,
  x: number,
  y: number,
): void {
  const left = Math.round((x + look.box.left) * scale) / scale;
  const top = Math.round((y + look.box.top) * scale) / scale;
  const width = Math.round((x + look.box.right) * scale) / scale - left;
  const height = Math.round((y + look.box.bottom) * scale) / scale - top;
  if (!look.flipped) {
    drawPixels(context, look, left, top, width, height);
    return;
  }
  const [a, b, c, d] = look.transform.map(Math.sign);
  context.save();
  context.transform(a * width, b * height, c * width, d * height, left + width / 2, top + height / 2);
  drawPixels(context, look, -0.5, -0.5, 1, 1);
  context.restore();
}

/** How far any tile's picture may reach past a cell of this size. */
function overhangOf(tilesets: readonly Tileset[], cell: Size): number {
  let most = 0;
  for (const tileset of tilesets) {
    const ids = tileset.image ? [0] : Object.keys(tileset.tiles).map(Number);
    for (const id of ids) {
      const { width, height } = tilePicture(tileset, id).rect;
      const excess = Math.max(0, Math.max(width, height) - Math.min(cell.width, cell.height));
      const shift = Math.max(Math.abs(tileset.drawOffset.x), Math.abs(tileset.drawOffset.y));
      most = Math.max(
        most,
        tileset.fitToCell ? shift * Math.max(1, cell.width / width, cell.height / height) : excess + shift,
      );
    }
  }
  return most;
}

export type TileLooks = ReturnType<typeof tileLooks>;

/** Caches the tiles' looks for one cell size and one set of tints. Valid until the tilesets or images change. */
export function tileLooks(
  images: ImageLibrary,
  tilesets: readonly Tileset[],
  cell: Size,
  tints: readonly string[] = [],
) {
  const looks = new Map<Tile, TileLook>();

  function lookOf(tile: Tile): TileLook {
    const tileset = tilesetOf(tilesets, tile);
    const pixels: TilePixels = tileset
      ? tilePixels(images, tileset, tile, tints)
      : { image: 'missing', rect: { x: 0, y: 0, ...cell } };
    const transform = tileset ? tileTransform(tileset, tile, cell) : IDENTITY;
    const corners = boxCorners({ left: 0, top: 0, right: pixels.rect.width, bottom: pixels.rect.height });
    const box = boxAround(corners.map((corner) => transformPoint(transform, corner)));
    const fillsCell = !box.left && !box.top && box.right === cell.width && box.bottom === cell.height;
    return { ...pixels, transform, flipped: flipsOf(tile) !== 0, box, fillsCell, thumbnails: [], animation: undefined };
  }

  function animationOf(tile: Tile): TileAnimation | undefined {
    const tileset = tilesetOf(tilesets, tile);
    const frames = tileset?.tiles[tileIdOf(tile)]?.animation;
    if (!tileset || !frames?.length) return undefined;
    const tiles = frames.map(({ tileId }) => makeTile(tileset.id, tileId, flipsOf(tile)));
    const frameLooks = new Map([tile, ...tiles].map((frame) => [frame, lookOf(frame)]));
    let latest: { milliseconds: number; look: TileLook; until: number } | undefined;
    return {
      box: [...frameLooks.values()].map(({ box }) => box).reduce(joinBoxes),
      at(milliseconds) {
        if (latest?.milliseconds === milliseconds) return latest;
        const shown = shownTile(tileset, tile, milliseconds);
        latest = { milliseconds, look: frameLooks.get(shown.tile) ?? lookOf(tile), until: shown.until };
        return latest;
      },
    };
  }

  return {
    cell,
    overhang: overhangOf(tilesets, cell),
    of(tile: Tile): TileLook {
      let look = looks.get(tile);
      if (!look) {
        look = { ...lookOf(tile), animation: animationOf(tile) };
        looks.set(tile, look);
      }
      return look;
    },
  };
}
