import { outlineBox } from '../../core/geometry/outline.ts';
import type { PlacedObject } from '../../core/scene/layers.ts';
import type { Role, Shape } from '../../core/scene/objects.ts';
import { figureTransform, objectOutline, objectSolids } from '../../core/scene/placement.ts';
import type { Project } from '../../core/scene/project.ts';
import { drawArrowhead, drawDot, drawLabel, drawOutline } from './drawing.ts';
import type { Patch } from './frame.ts';
import type { CanvasTheme } from './theme.ts';

/** With more map units than this in a pixel, lines go thin and lose their halo. */
const MOST_DETAILED_PIXEL = 2.5;
/** Names show from this close in. */
const MOST_LABELLED_PIXEL = 0.5;
const TEXT_SIZE = 16;

const ROLE_COLORS = {
  none: 'object',
  collider: 'collider',
  area: 'object',
  link: 'link',
  border: 'link',
  door: 'door',
  teleport: 'teleport',
  trap: 'danger',
  item: 'item',
  spawn: 'spawn',
  waypoint: 'link',
  route: 'object',
} satisfies Record<Role['kind'], keyof CanvasTheme>;

export function roleColor(role: Role, { areaTypes }: Pick<Project, 'areaTypes'>, theme: CanvasTheme): string {
  const areaType = role.kind === 'area' ? areaTypes.find(({ id }) => id === role.area) : undefined;
  return areaType?.color ?? theme[ROLE_COLORS[role.kind]];
}

function drawText(
  { context, theme }: Patch,
  placed: PlacedObject,
  { text, width, height }: Shape & { kind: 'text' },
): void {
  context.save();
  context.transform(...figureTransform(placed.object, placed.offset));
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.font = `${TEXT_SIZE}px ${theme.font}`;
  context.textBaseline = 'top';
  context.lineJoin = 'round';
  context.lineWidth = TEXT_SIZE / 8;
  context.strokeStyle = theme.halo;
  context.fillStyle = theme.ink;
  const lines = text.split('\n').flatMap((paragraph) => wrap(context, paragraph, width));
  for (const [index, line] of lines.entries()) {
    context.strokeText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
    context.fillText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
  }
  context.restore();
}

function wrap(context: CanvasRenderingContext2D, paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Draws an object's shape in its role's colour. A prop's picture is part of the art; here it gets what it blocks. */
export function drawObject(patch: Patch, placed: PlacedObject, project: Pick<Project, 'areaTypes' | 'tilesets'>): void {
  const { shape, role, name } = placed.object;
  const { theme, pixel } = patch;
  const detailed = pixel <= MOST_DETAILED_PIXEL;
  if (shape.kind === 'text') drawText(patch, placed, shape);
  if (shape.kind === 'text' && role.kind === 'none') return;
  if (shape.kind === 'prop' && (role.kind === 'none' || role.kind === 'collider')) {
    for (const solid of objectSolids(placed, project.tilesets)) {
      drawOutline(patch, solid, { color: theme.collider, fill: 0.15, width: 1, halo: false });
    }
    return;
  }

  const color = roleColor(role, project, theme);
  const outline = objectOutline(placed);
  const { points } = outline;
  if (shape.kind === 'point') drawDot(patch, points[0], detailed ? 4.5 : 2, color);
  else {
    const dashed = detailed && (role.kind === 'route' || role.kind === 'border' || (role.kind === 'door' && role.open));
    const fill = role.kind === 'collider' ? 0.3 : 0.14;
    drawOutline(patch, outline, { color, fill, dashed, width: detailed ? 1.5 : 1, halo: detailed });
  }
  if (detailed && (role.kind === 'link' || role.kind === 'route') && points.length > 1) {
    drawArrowhead(patch, points[points.length - 2], points[points.length - 1], color);
    if (role.kind === 'link' && !role.oneWay) drawArrowhead(patch, points[1], points[0], color);
    else drawDot(patch, points[0], 2.5, color);
  }
  if (name && pixel <= MOST_LABELLED_PIXEL && role.kind !== 'collider' && points.length) {
    const { left, right, top } = outlineBox(outline);
    drawLabel(patch, { x: (left + right) / 2, y: top }, name);
  }
}
