// Where things lie on the map. Drawing, picking and the bake all go through here, so that they agree.
import { type Box, boxCentre, boxCorners } from '../geometry/box.ts';
import { type Outline, outlineBox } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { roundedOutline } from '../geometry/rounded.ts';
import {
  chain,
  IDENTITY,
  rotation,
  scaling,
  type Transform,
  transformPoint,
  translation,
} from '../geometry/transform.ts';
import type { PlacedObject, TileLayer } from './layers.ts';
import type { Figure, PropShape, SceneObject, Shape, Size } from './objects.ts';
import type { Scene } from './project.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Tile, tileIdOf } from './tile.ts';
import { type Tileset, tilePicture, tilesetOf } from './tilesets.ts';

export function cellSizeOf(scene: Scene, layer: TileLayer): Size {
  return layer.cellSize ?? { width: scene.tileWidth, height: scene.tileHeight };
}

/** A diagonal flip swaps a picture's sides. */
function flippedSize(tile: Tile, size: Size): Size {
  return tile & FLIP_DIAGONAL ? { width: size.height, height: size.width } : size;
}

/** As Tiled draws a tile: scaled, then flipped about its middle. The tileset's offset is scaled but never flipped. */
function pictureInto(box: Box, tileset: Tileset, tile: Tile): Transform {
  const picture = tilePicture(tileset, tileIdOf(tile)).rect;
  const { width, height } = flippedSize(tile, { width: box.right - box.left, height: box.bottom - box.top });
  const stretch = { x: width / picture.width, y: height / picture.height };
  const even = Math.min(stretch.x, stretch.y);
  const scale = tileset.fitToCell === 'contain' ? { x: even, y: even } : stretch;
  const middle = boxCentre(box);
  return chain(
    translation(-picture.width / 2, -picture.height / 2),
    scaling(scale.x, scale.y),
    tile & FLIP_DIAGONAL ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    scaling(tile & FLIP_X ? -1 : 1, tile & FLIP_Y ? -1 : 1),
    translation(middle.x + tileset.drawOffset.x * scale.x, middle.y + tileset.drawOffset.y * scale.y),
  );
}

/** From the pixels of a tile's picture to map units from its cell's top left. It stands on the bottom left corner. */
export function tileTransform(tileset: Tileset, tile: Tile, cell: Size): Transform {
  const { width, height } = flippedSize(tile, tileset.fitToCell ? cell : tilePicture(tileset, tileIdOf(tile)).rect);
  return pictureInto({ left: 0, top: cell.height - height, right: width, bottom: cell.height }, tileset, tile);
}

/** From the pixels of a prop's picture to its figure's own coordinates. */
export function propTransform(tileset: Tileset, prop: PropShape): Transform {
  return pictureInto(propBox(prop), tileset, prop.tile);
}

function propBox({ width, height, anchor }: PropShape): Box {
  const left = -anchor.x * width;
  const top = -anchor.y * height;
  return { left, top, right: left + width, bottom: top + height };
}

/** From a figure's own coordinates to the map. */
export function figureTransform(figure: Figure, offset: Point = { x: 0, y: 0 }): Transform {
  return chain(rotation(figure.rotation), translation(figure.x + offset.x, figure.y + offset.y));
}

export function shapeOutline(shape: Shape, transform: Transform): Outline {
  const place = (points: readonly Point[], closed: boolean) => ({
    points: points.map((point) => transformPoint(transform, point)),
    closed,
    radius: 0,
  });
  switch (shape.kind) {
    case 'point':
      return place([{ x: 0, y: 0 }], false);
    case 'polygon':
    case 'polyline':
      return place(shape.points, shape.kind === 'polygon');
    case 'rectangle':
    case 'text':
      return place(boxCorners({ left: 0, top: 0, right: shape.width, bottom: shape.height }), true);
    case 'prop':
      return place(boxCorners(propBox(shape)), true);
    case 'ellipse':
    case 'capsule':
      return roundedOutline(shape.kind, shape.width, shape.height, transform);
  }
}

export function objectOutline({ object, offset }: PlacedObject): Outline {
  return shapeOutline(object.shape, figureTransform(object, offset));
}

/** The one point that stands for an object: where an item lies, or a teleport takes and leaves its users. */
export function objectCentre(placed: PlacedObject): Point {
  return boxCentre(outlineBox(objectOutline(placed)));
}

/** The first and last point of a link or a route check. */
export function objectEnds(placed: PlacedObject): [Point, Point] {
  const { points } = objectOutline(placed);
  const first = points[0] ?? placed.object;
  return [first, points.at(-1) ?? first];
}

/** The points of a line between its ends, without repeats. Other shapes have none. */
export function objectBends(placed: PlacedObject): Point[] {
  if (placed.object.shape.kind !== 'polyline') return [];
  const { points } = objectOutline(placed);
  return points.filter(({ x, y }, i) => x !== points[i - 1]?.x || y !== points[i - 1]?.y).slice(1, -1);
}

/** Whether one of a tile's shapes blocks. One of no size is a stray click, and must not stand in for a solid tile. */
export function isCollisionShape({ role, shape }: SceneObject): boolean {
  if (role.kind !== 'collider' || shape.kind === 'point') return false;
  if (!('points' in shape)) return shape.width !== 0 || shape.height !== 0;
  return shape.points.some(({ x, y }) => x !== shape.points[0].x || y !== shape.points[0].y);
}

/** The collision shapes of a tile, taken from its picture's pixels by `transform`. */
export function tileShapeOutlines(tileset: Tileset, tile: Tile, transform: Transform): Outline[] {
  const shapes = tileset.tiles[tileIdOf(tile)]?.shapes ?? [];
  return shapes
    .filter(isCollisionShape)
    .map((figure) => shapeOutline(figure.shape, chain(figureTransform(figure), transform)));
}

/**
 * What an object blocks. A collider blocks its outline. A prop that is a collider or has no role blocks its tile's
 * collision shapes, or failing those its whole picture if it is a collider or the tile is solid.
 */
export function objectSolids(placed: PlacedObject, tilesets: readonly Tileset[]): Outline[] {
  const { shape, role } = placed.object;
  const whole = () => [objectOutline(placed)];
  if (role.kind !== 'collider' && role.kind !== 'none') return [];
  const tileset = shape.kind === 'prop' ? tilesetOf(tilesets, shape.tile) : undefined;
  if (shape.kind === 'prop' && tileset) {
    const transform = chain(propTransform(tileset, shape), figureTransform(placed.object, placed.offset));
    const shapes = tileShapeOutlines(tileset, shape.tile, transform);
    if (shapes.length) return shapes;
    if (tileset.tiles[tileIdOf(shape.tile)]?.solid) return whole();
  }
  return role.kind === 'collider' ? whole() : [];
}
