import { type Box, growBox, intersectBoxes } from '../../../core/geometry/box.ts';
import { covers, inDepthOrder, type PlacedSprite } from '../../../core/runtime/depth-order.ts';
import { bodiesOf, type Shot, sceneryOf } from '../../../core/runtime/sprites.ts';
import type { Sprite } from '../../../core/runtime/types.ts';
import { projectImages } from '../../../core/scene/images.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import type { ImageRef } from '../../../core/scene/tilesets.ts';
import { drawTransformed, objectOverhang } from '../../canvas/art/sprite-frames.ts';
import { pixelsOf } from '../../canvas/art/tile-looks.ts';
import { objectsIn } from '../../kernel/document/object-index.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import { type Frame, scratchCanvas } from '../../kernel/overlays/frame.ts';
import type { Snapshot } from './snapshot.ts';

/** On screen, a lower body is a dot, and what hides it is not worth finding. In CSS pixels. */
const SMALLEST_HIDDEN = 6;

/** An NPC's picture, and the scenery that is in front of it. */
export interface Figure extends PlacedSprite {
  hiddenBy: Sprite[];
}

/** The NPCs in view that have a sprite sheet, furthest first. */
export function figuresIn(view: Box, pixel: number, project: Project, scene: Scene, snapshot: Snapshot): Figure[] {
  const overhang = objectOverhang(project);
  const shot: Shot = {
    project,
    seconds: snapshot.time,
    actors: snapshot.actors,
    objectsIn: (layer, box) => objectsIn(layer, growBox(box, overhang)),
  };
  const bodies = bodiesOf(scene, { ...shot, actors: snapshot.npcs }).filter(({ box }) => covers(box, view));
  if (!bodies.length) return [];
  const sceneryIn = sceneryOf(scene, shot);
  return inDepthOrder([], bodies).map((body) => {
    const isDot = body.box.bottom - body.box.top < SMALLEST_HIDDEN * pixel;
    const order = inDepthOrder(isDot ? [] : sceneryIn(body.box), [body]);
    return { ...body, hiddenBy: order.slice(order.indexOf(body) + 1).map(({ sprite }) => sprite) };
  });
}

const imageFiles = new WeakMap<Project, Map<string, ImageRef>>();
let scratch: CanvasRenderingContext2D | undefined;

function drawSprite(context: CanvasRenderingContext2D, images: ImageLibrary, project: Project, sprite: Sprite): void {
  // A sprite has only its image's path, and drawing needs the transparent colour too.
  const files = imageFiles.get(project) ?? new Map(projectImages(project).map((file) => [file.path, file]));
  imageFiles.set(project, files);
  context.globalAlpha = sprite.opacity;
  drawTransformed({ context }, pixelsOf(images, files.get(sprite.image) ?? null, sprite.source), sprite.transform);
}

/** The scenery is on a cached canvas below. So it is not drawn again: its shape is cut out of the figure. */
export function drawFigure(frame: Frame, images: ImageLibrary, project: Project, figure: Figure): void {
  const { context, scale } = frame;
  context.imageSmoothingEnabled = scale * Math.hypot(...figure.sprite.transform.slice(0, 2)) < 1;
  if (!figure.hiddenBy.length) {
    drawSprite(context, images, project, figure.sprite);
    return;
  }
  const seen = intersectBoxes(figure.box, frame.box);
  const [left, top] = [seen.left, seen.top].map((at) => Math.floor(at * scale));
  const [width, height] = [Math.ceil(seen.right * scale) - left, Math.ceil(seen.bottom * scale) - top];
  if (!scratch || scratch.canvas.width < width || scratch.canvas.height < height)
    scratch = scratchCanvas(Math.max(width, height), Math.max(width, height));
  scratch.reset();
  scratch.setTransform(scale, 0, 0, scale, -left, -top);
  scratch.imageSmoothingEnabled = context.imageSmoothingEnabled;
  drawSprite(scratch, images, project, figure.sprite);
  // Smoothed edges would let a line of the figure show between two tiles.
  Object.assign(scratch, { globalCompositeOperation: 'destination-out', imageSmoothingEnabled: false });
  for (const sprite of figure.hiddenBy) drawSprite(scratch, images, project, onWholePixels(sprite, scale));
  context.drawImage(scratch.canvas, 0, 0, width, height, left / scale, top / scale, width / scale, height / scale);
}

/** Moves the edges of an upright picture to whole pixels, where the map has them. */
function onWholePixels(sprite: Sprite, scale: number): Sprite {
  const [a, b, c, d, e, f] = sprite.transform;
  if (b || c) return sprite;
  const { width, height } = sprite.source;
  const [x, y, right, bottom] = [e, f, e + a * width, f + d * height].map((at) => Math.round(at * scale) / scale);
  return { ...sprite, transform: [(right - x) / width, 0, 0, (bottom - y) / height, x, y] };
}
