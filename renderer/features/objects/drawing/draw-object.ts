import { boxCentre, intersectBoxes } from '../../../../core/geometry/box.ts';
import { type Outline, outlineBox } from '../../../../core/geometry/outline.ts';
import { between, type Point } from '../../../../core/geometry/point.ts';
import { USUAL_FILL } from '../../../../core/scene/kinds/kind.ts';
import { lookOf } from '../../../../core/scene/kinds/kinds.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { typeOf } from '../../../../core/scene/object-types/object-type.ts';
import { objectOutline, objectSolids } from '../../../../core/scene/placement.ts';
import { sheetOfObject } from '../../../../core/scene/poses.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { drawArrowhead, drawDot, drawOutline, traceOutline } from '../../../canvas/drawing.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { drawText } from './draw-text.ts';
import { roleColor } from './role-color.ts';

/** For a point whose look has no glyph. */
const MARKER_GLYPH = 'M-4 0h8M0-4v8';

/** With more map units than this in a pixel, lines go thin and lose their halo, and badges become dots. */
const MAX_DETAILED_PIXEL = 2.5;

/** The opacity of the inside of an object whose type has a colour and no picture. */
const TYPE_FILL = 0.35;

/** In CSS pixels. */
const BADGE_RADIUS = 9;
const HATCH_SPACING = 8;
/** No badge, arrowhead or halo reaches further than this past its shape. */
export const OBJECT_REACH = BADGE_RADIUS + 3;

/** Badges shrink as the view zooms out, so that they do not hide the map. */
export const badgeRadius = (pixel: number) =>
  pixel > MAX_DETAILED_PIXEL ? 2.5 : BADGE_RADIUS * Math.min(1, Math.max(0.65, 0.9 / pixel));

function drawBadge(drawing: DrawContext, at: Point, color: string, glyph: string): void {
  const { context, pixel, theme } = drawing;
  drawDot(drawing, at, badgeRadius(pixel), color);
  if (pixel > MAX_DETAILED_PIXEL) return;
  const scale = (pixel * badgeRadius(pixel)) / BADGE_RADIUS;
  context.save();
  context.transform(scale, 0, 0, scale, at.x, at.y);
  context.lineWidth = 1.4;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.strokeStyle = theme.halo;
  context.stroke(new Path2D(glyph));
  context.restore();
}

/** Slanted lines that are fixed to the map, so that they join across the pictures of a cache. */
function drawHatching({ context, pixel, box }: DrawContext, outline: Outline, color: string): void {
  const { left, top, right, bottom } = intersectBoxes(box, outlineBox(outline));
  const spacing = HATCH_SPACING * pixel;
  context.save();
  traceOutline(context, outline);
  context.clip();
  context.beginPath();
  for (let sum = Math.floor((left + top) / spacing) * spacing; sum <= right + bottom + spacing; sum += spacing) {
    context.moveTo(sum - top + pixel, top - pixel);
    context.lineTo(sum - bottom - pixel, bottom + pixel);
  }
  context.globalAlpha *= 0.65;
  context.strokeStyle = color;
  context.lineWidth = 1.5 * pixel;
  context.stroke();
  context.restore();
}

/** Where the badge goes: on a line, halfway along its middle side. */
export function badgePosition(outline: Outline): Point {
  const { points, closed, radius } = outline;
  if (closed || radius || points.length < 2) return boxCentre(outlineBox(outline));
  const middle = Math.floor(points.length / 2);
  return between(points[middle - 1], points[middle], 0.5);
}

/** Draws an object's shape in the style of its role. For a prop it draws only the collision shapes, not the picture. */
export function drawObject(
  drawing: DrawContext,
  placed: PlacedObject,
  project: Pick<Project, 'areaTypes' | 'tilesets' | 'objectTypes' | 'agentTypes'>,
): void {
  const { shape, role } = placed.object;
  const { theme, pixel } = drawing;
  const detailed = pixel <= MAX_DETAILED_PIXEL;
  if (shape.kind === 'text') drawText(drawing, placed, shape);
  if (shape.kind === 'text' && role.kind === 'none') return;
  if (shape.kind === 'prop' && (role.kind === 'none' || role.kind === 'collider')) {
    for (const solid of objectSolids(placed, project.tilesets)) {
      drawOutline(drawing, solid, { color: theme.collider, fill: 0.15, width: 1, halo: false });
    }
    return;
  }

  // An area shows its area type, and a prop its picture.
  const type = role.kind === 'area' || shape.kind === 'prop' ? undefined : typeOf(project, placed.object);
  const { glyph, fill = !type ? USUAL_FILL : type.spriteSheet ? 0 : TYPE_FILL, dashed, hatched, arrows } = lookOf(role);
  const color = type?.color ?? roleColor(role, project, theme);
  const outline = objectOutline(placed);
  const { points } = outline;
  if (!points.length) return;
  // A badge or a fill would hide its sprite.
  const showsSprite = detailed && sheetOfObject(project, placed.object);
  if (showsSprite && shape.kind === 'point') drawDot(drawing, points[0], 2.5, color);
  else if (showsSprite && role.kind === 'none') drawOutline(drawing, outline, { color, width: 1, halo: false });
  else if (shape.kind === 'point') drawBadge(drawing, points[0], color, glyph ?? MARKER_GLYPH);
  else {
    if (hatched && detailed) drawHatching(drawing, outline, color);
    const width = !detailed ? 1 : shape.kind === 'polyline' && role.kind !== 'route' ? 2.25 : 1.5;
    drawOutline(drawing, outline, { color, fill, dashed: detailed && dashed, width, halo: detailed });
    if (detailed && arrows && points.length > 1) {
      drawArrowhead(drawing, points[points.length - 2], points[points.length - 1], color);
      if (arrows === 'both') drawArrowhead(drawing, points[1], points[0], color);
      else drawDot(drawing, points[0], 3, color);
    }
    // On a short line the badge would hide the arrowheads.
    const { left, top, right, bottom } = outlineBox(outline);
    const cramped = arrows && Math.max(right - left, bottom - top) < 4 * BADGE_RADIUS * pixel;
    // An area type's colour may be too dark for the glyph to be readable.
    if (detailed && glyph && !cramped) drawBadge(drawing, badgePosition(outline), theme[lookOf(role).color], glyph);
  }
}
