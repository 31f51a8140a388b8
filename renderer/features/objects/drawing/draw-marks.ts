// What the object tools and the selection draw over the map.

import type { Point } from '../../../../core/geometry/point.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { figureTransform, objectOutline, propTransform } from '../../../../core/scene/placement.ts';
import { tilesetOf } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { drawLine, drawOutline } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { drawName } from './draw-names.ts';
import { badgeRadius, drawObject } from './draw-object.ts';

const NO_OFFSET = { x: 0, y: 0 };

export function drawObjectGhost(drawing: DrawContext, editor: Editor, object: SceneObject): void {
  const { context } = drawing;
  const { shape } = object;
  const project = currentProject(editor);
  const tileset = shape.kind === 'prop' && tilesetOf(project.tilesets, shape.tile);
  if (tileset) {
    const pixels = tilePixels(editor.images, tileset, shape.tile);
    context.save();
    context.globalAlpha = 0.75;
    context.imageSmoothingEnabled = drawing.scale < 1;
    context.transform(...figureTransform(object));
    context.transform(...propTransform(tileset, shape));
    drawPixels(context, pixels, 0, 0, pixels.rect.width, pixels.rect.height);
    context.restore();
  }
  const placed = { object, offset: NO_OFFSET };
  drawObject(drawing, placed, project);
  if (shape.kind === 'text' || shape.kind === 'prop') drawHighlight(drawing, placed, 'hover');
}

/** `crowded` is a cheaper `selected`, for a great many at once. */
export function drawHighlight(
  drawing: DrawContext,
  placed: PlacedObject,
  style: 'hover' | 'selected' | 'crowded',
): void {
  const { theme, pixel } = drawing;
  const own = objectOutline(placed);
  const outline = placed.object.shape.kind === 'point' ? { ...own, radius: (badgeRadius(pixel) + 3) * pixel } : own;
  if (style === 'selected') drawOutline(drawing, outline, { color: theme.selection, width: 3.5, halo: false });
  drawOutline(drawing, outline, { color: theme.foreground, width: 1.25, halo: style === 'hover' });
  if (style === 'hover') drawName(drawing, placed);
}

export function drawGuide(drawing: DrawContext, points: readonly Point[]): void {
  drawLine(drawing, points, { color: drawing.theme.selection, width: 1.25, halo: false });
}
