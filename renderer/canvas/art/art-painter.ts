import { cellDrawnAt, type TileOrder, tileOrderOf } from '../../../core/formats/tiled/draw-order.ts';
import { growBox, intersectBoxes } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { type CellGrid, readCells } from '../../../core/scene/cells.ts';
import { flattenLayers, type ImageLayer, type ObjectLayer } from '../../../core/scene/layers.ts';
import type { Size } from '../../../core/scene/objects.ts';
import { cellSizeOf, figureTransform, propTransform } from '../../../core/scene/placement.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { type Tileset, tilesetOf } from '../../../core/scene/tilesets.ts';
import { objectsIn } from '../../kernel/document/object-index.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { drawThumbnails, LARGEST_THUMBNAIL } from './thumbnails.ts';
import { drawPixels, type TileLooks, tileLooks, tilePixels } from './tile-looks.ts';
import { canRepeat, drawTiles } from './tile-runs.ts';

/** In cells of up to this many pixels, an oversized tile is shrunk to fit its cell. The difference is invisible. */
const LARGEST_SQUEEZED = 2;
/** How far a tileset's draw offset may take a prop's picture outside the prop's box, in map units. */
export const PROP_OVERHANG = 64;

/** Draws a scene's art: tiles, props and images. Valid until the tilesets or the images change. */
export class ArtPainter {
  private readonly looks = new Map<string, TileLooks>();
  private readonly images: ImageLibrary;
  private readonly tilesets: readonly Tileset[];

  constructor(images: ImageLibrary, tilesets: readonly Tileset[]) {
    this.images = images;
    this.tilesets = tilesets;
  }

  /** How far any tile drawn so far may reach past its cell. */
  get overhang(): number {
    return Math.max(0, ...[...this.looks.values()].map(({ overhang }) => overhang));
  }

  paint(drawing: DrawContext, scene: Scene): void {
    const { context } = drawing;
    const { left, top, right, bottom } = scene.bounds;
    for (const color of [drawing.theme.paper, scene.background]) {
      if (!color) continue;
      context.fillStyle = color;
      context.fillRect(left, top, right - left, bottom - top);
    }
    context.imageSmoothingEnabled = drawing.scale < 1;
    for (const { layer, groups, offset, visible, opacity } of flattenLayers(scene.layers)) {
      if (!visible || !opacity) continue;
      context.globalAlpha = opacity;
      const tints = [...groups, layer].flatMap(({ tint }) => tint ?? []);
      if (layer.kind === 'tiles')
        this.paintTiles(
          drawing,
          layer.cells,
          offset,
          this.looksIn(cellSizeOf(scene, layer), tints),
          tileOrderOf(scene),
        );
      else if (layer.kind === 'objects') this.paintProps(drawing, layer, offset, tints);
      else if (layer.kind === 'image') this.paintImage(drawing, scene, layer, offset, tints);
    }
    context.globalAlpha = 1;
  }

  private looksIn(cell: Size, tints: string[]): TileLooks {
    const key = `${cell.width}x${cell.height}/${tints}`;
    const looks = this.looks.get(key) ?? tileLooks(this.images, this.tilesets, cell, tints);
    this.looks.set(key, looks);
    return looks;
  }

  private paintTiles(drawing: DrawContext, cells: CellGrid, offset: Point, looks: TileLooks, order: TileOrder): void {
    const { width, height } = looks.cell;
    const rangeWithin = (margin: number) => ({
      left: Math.floor((drawing.box.left - margin - offset.x) / width),
      top: Math.floor((drawing.box.top - margin - offset.y) / height),
      right: Math.ceil((drawing.box.right + margin - offset.x) / width),
      bottom: Math.ceil((drawing.box.bottom + margin - offset.y) / height),
    });
    const cellPixels = Math.max(width, height) * drawing.scale;
    const squeezed = cellPixels <= LARGEST_SQUEEZED;
    const shrunk = cellPixels <= LARGEST_THUMBNAIL;
    const range = rangeWithin(squeezed ? 0 : looks.overhang);
    if (range.left >= range.right || range.top >= range.bottom) return;
    if (shrunk && !drawThumbnails(drawing, cells, range, offset, looks, squeezed)) return;

    const columns = range.right - range.left;
    const tiles = readCells(cells, range);
    const indexAt = (step: number) => cellDrawnAt(step, columns, range.bottom - range.top, order);
    for (let step = 0, run = 1; step < tiles.length; step += run, run = 1) {
      const tile = tiles[indexAt(step)];
      const look = tile ? looks.of(tile) : null;
      if (!look || (shrunk && look.fillsCell)) continue;
      if (canRepeat(look, drawing.scale)) while ((step + run) % columns && tiles[indexAt(step + run)] === tile) run++;
      const index = Math.min(indexAt(step), indexAt(step + run - 1));
      const x = offset.x + (range.left + (index % columns)) * width;
      const y = offset.y + (range.top + Math.floor(index / columns)) * height;
      const { box } = drawing;
      if (x + (run - 1) * width + look.box.right <= box.left || x + look.box.left >= box.right) continue;
      if (y + look.box.bottom > box.top && y + look.box.top < box.bottom) drawTiles(drawing, look, x, y, run);
    }
  }

  private paintProps({ context, box }: DrawContext, layer: ObjectLayer, offset: Point, tints: string[]): void {
    for (const object of objectsIn({ layer, offset }, growBox(box, PROP_OVERHANG))) {
      const { shape } = object;
      if (shape.kind !== 'prop' || !object.visible) continue;
      const tileset = tilesetOf(this.tilesets, shape.tile);
      context.save();
      context.transform(...figureTransform(object, offset));
      if (tileset) {
        const pixels = tilePixels(this.images, tileset, shape.tile, tints);
        context.transform(...propTransform(tileset, shape));
        drawPixels(context, pixels, 0, 0, pixels.rect.width, pixels.rect.height);
      } else {
        const { width, height, anchor } = shape;
        const rect = { x: -anchor.x * width, y: -anchor.y * height, width, height };
        drawPixels(context, { image: 'missing', rect }, rect.x, rect.y, width, height);
      }
      context.restore();
    }
  }

  private paintImage(
    { context, box }: DrawContext,
    scene: Scene,
    layer: ImageLayer,
    offset: Point,
    tints: string[],
  ): void {
    if (!layer.image) return;
    const image = this.images.get(layer.image, tints);
    const { width, height } = typeof image === 'string' ? layer.image : image;
    const pattern =
      typeof image !== 'string' && (layer.repeatX || layer.repeatY) && context.createPattern(image, 'repeat');
    if (!pattern) {
      drawPixels(context, { image, rect: { x: 0, y: 0, width, height } }, offset.x, offset.y, width, height);
      return;
    }
    const { left, top, right, bottom } = intersectBoxes(box, {
      left: layer.repeatX ? scene.bounds.left : offset.x,
      top: layer.repeatY ? scene.bounds.top : offset.y,
      right: layer.repeatX ? scene.bounds.right : offset.x + width,
      bottom: layer.repeatY ? scene.bounds.bottom : offset.y + height,
    });
    pattern.setTransform({ e: offset.x, f: offset.y });
    context.fillStyle = pattern;
    if (left < right && top < bottom) context.fillRect(left, top, right - left, bottom - top);
  }
}
