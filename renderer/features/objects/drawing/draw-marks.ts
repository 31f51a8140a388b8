// What the object tools and the selection draw over the map.

import type { Point } from '../../../../core/geometry/point.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { figureTransform, objectOutline, propTransform } from '../../../../core/scene/placement.ts';
import { tilesetOf } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { drawLine, drawOutline } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Patch } from '../../../kernel/overlays/frame.ts';
import type { Mark } from '../../../kernel/tools/tool.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { drawName } from './draw-names.ts';
import { badgeRadius, drawObject } from './draw-object.ts';

const NO_OFFSET = { x: 0, y: 0 };

export function drawObjectGhost(patch: Patch, editor: Editor, object: SceneObject): void {
  const { context } = patch;
  const { shape } = object;
  const project = currentProject(editor);
  const tileset = shape.kind === 'prop' && tilesetOf(project.tilesets, shape.tile);
  if (tileset) {
    const pixels = tilePixels(editor.images, tileset, shape.tile);
    context.save();
    context.globalAlpha = 0.75;
    context.imageSmoothingEnabled = patch.scale < 1;
    context.transform(...figureTransform(object));
    context.transform(...propTransform(tileset, shape));
    drawPixels(context, pixels, 0, 0, pixels.rect.width, pixels.rect.height);
    context.restore();
  }
  const placed = { object, offset: NO_OFFSET };
  drawObject(patch, placed, project);
  if (shape.kind === 'text' || shape.kind === 'prop') drawHighlight(patch, placed, 'hover');
}

/** `crowded` is a cheaper `selected`, for a great many at once. */
export function drawHighlight(patch: Patch, placed: PlacedObject, style: 'hover' | 'selected' | 'crowded'): void {
  const { theme, pixel } = patch;
  const own = objectOutline(placed);
  const outline = placed.object.shape.kind === 'point' ? { ...own, radius: (badgeRadius(pixel) + 3) * pixel } : own;
  if (style === 'selected') drawOutline(patch, outline, { color: theme.selection, width: 3.5, halo: false });
  drawOutline(patch, outline, { color: theme.ink, width: 1.25, halo: style === 'hover' });
  if (style === 'hover') drawName(patch, placed);
}

export function drawGrip({ context, pixel, theme }: Patch, { at, round, active }: Mark & { kind: 'grip' }): void {
  const half = (round ? 4.25 : 3.5) * pixel;
  context.beginPath();
  context.roundRect(at.x - half, at.y - half, 2 * half, 2 * half, round ? half : pixel);
  context.fillStyle = active ? theme.selection : theme.ink;
  context.strokeStyle = active ? theme.ink : theme.selection;
  context.lineWidth = 1.5 * pixel;
  context.fill();
  context.stroke();
}

export function drawGuide(patch: Patch, points: readonly Point[]): void {
  drawLine(patch, points, { color: patch.theme.selection, width: 1.25, halo: false });
}
