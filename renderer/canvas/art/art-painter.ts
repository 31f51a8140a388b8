import { cellDrawnAt, type TileOrder, tileOrderOf } from '../../../core/formats/tiled/draw-order.ts';
import { growBox, intersectBoxes } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { chain, type Transform, translation } from '../../../core/geometry/transform.ts';
import { poseOf } from '../../../core/runtime/sprites.ts';
import { type CellGrid, readCells } from '../../../core/scene/cells.ts';
import { spriteSheetImages } from '../../../core/scene/images.ts';
import { flattenLayers, type ImageLayer, type ObjectLayer, type PlacedObject } from '../../../core/scene/layers.ts';
import { typeOf } from '../../../core/scene/object-types/object-type.ts';
import type { PropShape, Size } from '../../../core/scene/objects.ts';
import { cellSizeOf, figureTransform, objectCentre, propTransform } from '../../../core/scene/placement.ts';
import { sheetOfObject, standingOn } from '../../../core/scene/poses.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { tilesetOf } from '../../../core/scene/tilesets.ts';
import { objectsIn } from '../../kernel/document/object-index.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import type { ShownGame } from '../animation/clock.ts';
import { boxUnder, drawPose, drawTransformed, objectOverhang } from './sprite-frames.ts';
import { drawThumbnails, LARGEST_THUMBNAIL } from './thumbnails.ts';
import { drawPixels, shownTile, type TileLooks, tileLooks, tilePixels } from './tile-looks.ts';
import { canRepeat, drawTiles } from './tile-runs.ts';

/** In cells of up to this many pixels, an oversized tile is shrunk to fit its cell. The difference is invisible. */
const LARGEST_SQUEEZED = 2;
/** In cells of up to this many pixels, animations stand still. They would cost much and show nothing. */
const LARGEST_STILL = 4;

/** Draws a scene's art: tiles, props, sprites and images. Valid until the project's tilesets or types, or the images, change. */
export class ArtPainter {
  private readonly looks = new Map<string, TileLooks>();
  private readonly images: ImageLibrary;
  /** It may be replaced by one with the same tilesets and sprite sheets. */
  project: Project;
  /** Whether any type has a sprite sheet. Without one, only props have pictures. */
  readonly hasSprites: boolean;
  /** How far any object's picture may reach past the object. */
  readonly objectOverhang: number;
  /** While it runs, its NPCs show in place of their spawns. */
  game: ShownGame | null = null;

  constructor(images: ImageLibrary, project: Project) {
    this.images = images;
    this.project = project;
    this.hasSprites = spriteSheetImages(project).length > 0;
    this.objectOverhang = objectOverhang(project);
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
      else if (layer.kind === 'objects') this.paintObjects(drawing, layer, offset, tints);
      else if (layer.kind === 'image') this.paintImage(drawing, scene, layer, offset, tints);
    }
    context.globalAlpha = 1;
  }

  private looksIn(cell: Size, tints: string[]): TileLooks {
    const key = `${cell.width}x${cell.height}/${tints}`;
    const looks = this.looks.get(key) ?? tileLooks(this.images, this.project.tilesets, cell, tints);
    this.looks.set(key, looks);
    return looks;
  }

  private paintTiles(given: DrawContext, cells: CellGrid, offset: Point, looks: TileLooks, order: TileOrder): void {
    const { width, height } = looks.cell;
    const cellPixels = Math.max(width, height) * given.scale;
    const drawing = cellPixels > LARGEST_STILL ? given : { ...given, moment: undefined };
    const { box, moment } = drawing;
    const rangeWithin = (margin: number) => ({
      left: Math.floor((drawing.box.left - margin - offset.x) / width),
      top: Math.floor((drawing.box.top - margin - offset.y) / height),
      right: Math.ceil((drawing.box.right + margin - offset.x) / width),
      bottom: Math.ceil((drawing.box.bottom + margin - offset.y) / height),
    });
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
      if (!tile) continue;
      const still = looks.of(tile);
      const frame = still.animation?.at(moment?.milliseconds ?? 0);
      const look = frame?.look ?? still;
      if (shrunk && look.fillsCell) continue;
      if (canRepeat(look, drawing.scale)) while ((step + run) % columns && tiles[indexAt(step + run)] === tile) run++;
      const index = Math.min(indexAt(step), indexAt(step + run - 1));
      const x = offset.x + (range.left + (index % columns)) * width;
      const y = offset.y + (range.top + Math.floor(index / columns)) * height;
      if (frame && still.animation) {
        const { left, top, right, bottom } = still.animation.box;
        moment?.showsUntil(frame.until, {
          left: x + left,
          top: y + top,
          right: x + (run - 1) * width + right,
          bottom: y + bottom,
        });
      }
      if (x + (run - 1) * width + look.box.right <= box.left || x + look.box.left >= box.right) continue;
      if (y + look.box.bottom > box.top && y + look.box.top < box.bottom) drawTiles(drawing, look, x, y, run);
    }
  }

  private paintObjects(drawing: DrawContext, layer: ObjectLayer, offset: Point, tints: string[]): void {
    for (const object of objectsIn({ layer, offset }, growBox(drawing.box, this.objectOverhang))) {
      if (!object.visible || (this.hasSprites && this.paintSprite(drawing, { object, offset }, tints))) continue;
      if (object.shape.kind === 'prop') this.paintProp(drawing, object.shape, figureTransform(object, offset), tints);
    }
  }

  /** Returns whether the object has a sprite in place of its own picture. A spawn shows its NPC, standing still. */
  private paintSprite(drawing: DrawContext, placed: PlacedObject, tints: string[]): boolean {
    const { images, project, game } = this;
    const { object } = placed;
    const [sheet, type] = [sheetOfObject(project, object), typeOf(project, object)];
    if (!sheet) return false;
    if (type && object.role.kind !== 'spawn') {
      drawPose(drawing, images, sheet, poseOf(object.id, game?.actors ?? []), standingOn(placed, type), tints);
    } else if (!game) {
      const { x, y } = objectCentre(placed);
      drawPose({ ...drawing, moment: undefined }, images, sheet, {}, translation(x, y), tints);
    }
    return true;
  }

  private paintProp(drawing: DrawContext, shape: PropShape, toMap: Transform, tints: string[]): void {
    const tileset = tilesetOf(this.project.tilesets, shape.tile);
    if (!tileset) {
      const { width, height, anchor } = shape;
      const corner = translation(-anchor.x * width, -anchor.y * height);
      drawTransformed(drawing, { image: 'missing', rect: { x: 0, y: 0, width, height } }, chain(corner, toMap));
      return;
    }
    const { tile, until } = shownTile(tileset, shape.tile, drawing.moment?.milliseconds);
    const pixels = tilePixels(this.images, tileset, tile, tints);
    const transform = chain(propTransform(tileset, { ...shape, tile }), toMap);
    drawTransformed(drawing, pixels, transform);
    if (until < Infinity) drawing.moment?.showsUntil(until, boxUnder(pixels.rect, transform));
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
