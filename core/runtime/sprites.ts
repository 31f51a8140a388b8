// Turns layers and NPCs into pictures to draw, so that a game needs to know nothing of tile ids, flips and clips.

import { InputError } from '../errors.ts';
import { type Box, boxesOverlap, intersectBoxes } from '../geometry/box.ts';
import { outlineBox } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { chain, type Transform, translation } from '../geometry/transform.ts';
import { flies } from '../scene/agent-types.ts';
import { frameAt } from '../scene/animation.ts';
import { CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import { flattenLayers, type ImageLayer, type ObjectLayer, type TileLayer } from '../scene/layers.ts';
import { objectTypesOf, typeOf } from '../scene/object-types/object-type.ts';
import type { SceneObject, Size } from '../scene/objects.ts';
import { cellSizeOf, figureTransform, propTransform, shapeOutline, tileTransform } from '../scene/placement.ts';
import { type Pose, posedFrame, standingOn } from '../scene/poses.ts';
import type { Project, Scene } from '../scene/project.ts';
import type { SpriteSheet } from '../scene/sprite-sheets.ts';
import { flipsOf, makeTile, type Tile, tileIdOf } from '../scene/tile.ts';
import { type Tileset, tilePicture, tilesetOf } from '../scene/tilesets.ts';
import { shiftBox } from '../scene/world.ts';
import { covers, FLAT, FLYING, inDepthOrder, OVERHEAD, type PlacedSprite } from './depth-order.ts';
import type { Actor, Sprite } from './types.ts';

type Picture = Pick<Sprite, 'image' | 'source' | 'transform' | 'object' | 'npc'>;
type Look = Pick<Sprite, 'layer' | 'opacity'>;

/** One moment of a project. */
export interface Shot {
  project: Project;
  seconds: number;
  actors: readonly Actor[];
  /** The objects of a layer that may show in a box. The editor has an index that spares it most of them. */
  objectsIn?(placed: { layer: ObjectLayer; offset: Point }, view: Box): readonly SceneObject[];
}

type Lister = (view: Box) => PlacedSprite[];

export function spritesOf(scene: Scene, shot: Shot, view: Box): Sprite[] {
  if (![view?.left, view?.top, view?.right, view?.bottom, shot.seconds].every(Number.isFinite)) {
    throw new InputError("A view's left, top, right and bottom, and the time, must be finite numbers.");
  }
  const bodies = bodiesOf(scene, shot).filter(({ box }) => covers(box, view));
  return inDepthOrder(sceneryOf(scene, shot)(view), bodies).map(({ sprite }) => sprite);
}

/** Returns a function that lists the tiles, objects and images in a box, bottom first. Its calls share their work. */
export function sceneryOf(scene: Scene, shot: Shot): Lister {
  const listers = flattenLayers(scene.layers).flatMap(({ layer, offset, visible, opacity }): Lister | [] => {
    const look = { layer: layer.name, opacity };
    if (!visible || layer.kind === 'group') return [];
    if (layer.kind === 'tiles') return tilesOf(layer, offset, cellSizeOf(scene, layer), look, shot);
    if (layer.kind === 'objects') return (view) => objectsOf(layer, offset, look, shot, view);
    return (view) => copiesOf(layer, offset, scene.bounds, view).map((picture) => place(picture, look, FLAT));
  });
  return (view) => listers.flatMap((list) => list(view));
}

/** The NPCs of this scene that have a sprite sheet. A rider is inside its carrier, and does not show. */
export function bodiesOf(scene: Scene, { project, seconds, actors }: Shot): PlacedSprite[] {
  return actors.flatMap((actor) => {
    if (!('agent' in actor) || actor.scene !== scene.name || actor.carrier) return [];
    const agent = project.agentTypes.find(({ name }) => name === actor.agent);
    const type = objectTypesOf(project).find(({ name }) => name === actor.objectType);
    const sheet = type?.spriteSheet ?? agent?.spriteSheet;
    if (!agent || !sheet) return [];
    const { x, y } = actor.position;
    const picture = { ...posed(sheet, actor, seconds, translation(x, y)), npc: actor.id };
    return place(picture, { layer: '', opacity: 1 }, flies(agent, project.surfaces) ? FLYING : y);
  });
}

function place(picture: Picture, look: Look, foot: number): PlacedSprite {
  const box = outlineBox(shapeOutline({ kind: 'rectangle', ...picture.source }, picture.transform));
  return { sprite: { ...picture, ...look }, box, foot };
}

function posed(sheet: SpriteSheet, pose: Pose, seconds: number, toMap: Transform): Picture {
  const { rect, transform } = posedFrame(sheet, pose, 1000 * seconds);
  return { image: sheet.image.path, source: rect, transform: chain(transform, toMap) };
}

/** A tile at the frame that it has come to. With no foot of its own, it lies flat if it is at most `tallestFlat` high. */
function placeTile(
  tile: Tile,
  { project, seconds }: Shot,
  look: Look & Pick<Sprite, 'object'>,
  tallestFlat: number,
  toMap: (tileset: Tileset, frame: Tile) => Transform,
): PlacedSprite | null {
  const tileset = tilesetOf(project.tilesets, tile);
  if (!tileset) return null;
  const { animation = [], foot } = tileset.tiles[tileIdOf(tile)] ?? {};
  const tileId = frameAt(animation, 1000 * seconds)?.tileId ?? tileIdOf(tile);
  const { image, rect } = tilePicture(tileset, tileId);
  if (!image) return null;
  const transform = toMap(tileset, makeTile(tileset.id, tileId, flipsOf(tile)));
  const placed = place({ image: image.path, source: rect, transform }, look, FLAT);
  const { top, bottom } = placed.box;
  const depth = foot ?? (bottom - top > tallestFlat ? rect.height : 0);
  return depth ? { ...placed, foot: top + (depth * (bottom - top)) / rect.height } : placed;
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
function tilesOf({ cells, overhead }: TileLayer, offset: Point, cell: Size, look: Look, shot: Shot): Lister {
  const overhang = overhangOf(shot.project.tilesets, cell);
  const chunks = Object.entries(cells).map(([key, chunk]) => ({ range: chunkRange(key), chunk }));
  const known = new Map<Tile, PlacedSprite | null>();
  const inFirstCell = (tile: Tile) => {
    if (!known.has(tile)) {
      const toMap = (tileset: Tileset, frame: Tile) => tileTransform(tileset, frame, cell);
      known.set(tile, placeTile(tile, shot, look, cell.height, toMap));
    }
    return known.get(tile);
  };
  return (view) => {
    const near = {
      left: Math.floor((view.left - offset.x - overhang) / cell.width),
      top: Math.floor((view.top - offset.y - overhang) / cell.height),
      right: (view.right - offset.x + overhang) / cell.width,
      bottom: (view.bottom - offset.y + overhang) / cell.height,
    };
    const found: (PlacedSprite & Point)[] = [];
    for (const { range, chunk } of chunks) {
      if (!boxesOverlap(range, near)) continue;
      const part = intersectBoxes(range, near);
      for (let row = part.top; row < part.bottom; row++) {
        for (let column = part.left; column < part.right; column++) {
          const tile = chunk[(row - range.top) * CHUNK_CELLS + column - range.left];
          const first = tile && inFirstCell(tile);
          if (!first) continue;
          const [x, y] = [offset.x + column * cell.width, offset.y + row * cell.height];
          const box = shiftBox(first.box, { x, y });
          if (!covers(box, view)) continue;
          const sprite = { ...first.sprite, transform: chain(first.sprite.transform, translation(x, y)) };
          found.push({ x, y, sprite, box, foot: overhead ? OVERHEAD : first.foot + y });
        }
      }
    }
    return found.sort((a, b) => a.y - b.y || a.x - b.x);
  };
}

/** By its type's sprite sheet, or else by its tile. */
function placeObject(object: SceneObject, offset: Point, layerLook: Look, shot: Shot): PlacedSprite | null {
  const { shape, id } = object;
  const type = typeOf(shot.project, object);
  if (type?.spriteSheet) {
    // Its NPC shows in its place.
    if (object.role.kind === 'spawn') return null;
    const toMap = standingOn({ object, offset }, type);
    const picture = posed(type.spriteSheet, poseOf(id, shot.actors), shot.seconds, toMap);
    return place({ ...picture, object: id }, layerLook, toMap[5]);
  }
  if (shape.kind !== 'prop') return null;
  return placeTile(shape.tile, shot, { ...layerLook, object: id }, 0, (tileset, tile) =>
    chain(propTransform(tileset, { ...shape, tile }), figureTransform(object, offset)),
  );
}

export const poseOf = (object: number, actors: readonly Actor[]): Pose =>
  actors.find((actor) => 'object' in actor && actor.object === object) ?? {};

function objectsOf(layer: ObjectLayer, offset: Point, look: Look, shot: Shot, view: Box): PlacedSprite[] {
  return (shot.objectsIn?.({ layer, offset }, view) ?? layer.objects).flatMap((object) => {
    const placed = object.visible && placeObject(object, offset, look, shot);
    return placed && boxesOverlap(placed.box, view) ? placed : [];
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
