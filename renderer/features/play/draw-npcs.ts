import { type Box, boxAbout, distanceToBox } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { drawDot, drawLine, drawOutline } from '../../canvas/drawing.ts';
import { createLabelLayout, type LabelLayout } from '../../canvas/label-layout.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { drawRoute } from '../navigation/index.ts';
import { problemOf, statusOf } from './npc-looks.ts';
import { type Crate, type NpcSnapshot, nameOf } from './snapshot.ts';

// All in CSS pixels.
const MIN_BODY = 7;
const TAG_HEIGHT = 17;
const TAG_PADDING = 6;
const TAG_GAP = 7;
/** More tags than this could not be read. */
const MAX_TAGS = 60;

const SIDES = [-1, 1];

export interface NpcMarker {
  npc: NpcSnapshot;
  color: string;
  isChosen: boolean;
  /** One of a crowd, drawn with fewer strokes. */
  isPlain: boolean;
  /** What its sprite covers, if it is drawn with one. */
  spriteBox?: Box;
}

const bodyRadius = ({ radius }: NpcSnapshot, pixel: number) => Math.max(radius, MIN_BODY * pixel);
function bodyOnScreen({ npc, spriteBox }: NpcMarker, pixel: number): Box {
  const { left, top, right, bottom } = spriteBox ?? boxAbout(npc.position, bodyRadius(npc, pixel));
  return { left: left / pixel, top: top / pixel, right: right / pixel, bottom: bottom / pixel };
}
const disc = (at: Point, radius: number) => ({ points: [at], closed: false, radius });

export function drawCrate(drawing: DrawContext, { x, y, half }: Crate): void {
  const { context } = drawing;
  context.save();
  context.transform(half / 8, 0, 0, half / 8, x, y);
  context.fillStyle = '#3d2710';
  context.fillRect(-8, -8, 16, 16);
  context.fillStyle = '#d9a05b';
  context.fillRect(-7, -7, 14, 14);
  context.fillStyle = '#96622b';
  context.fillRect(-5, -5, 10, 10);
  context.strokeStyle = '#d9a05b';
  context.lineWidth = 2;
  context.stroke(new Path2D('M-5-5L5 5M5-5L-5 5'));
  context.restore();
}

/** Its route, and its goal: a ring, or a red cross where no route leads. */
export function drawPlan(drawing: DrawContext, { npc, color, isChosen }: NpcMarker): void {
  const { context, pixel, theme } = drawing;
  const { goal, route, position } = npc;
  if (isChosen) drawRoute(drawing, route, npc.radius, color);
  else if (route.length) {
    context.globalAlpha = 0.8;
    drawLine(drawing, route, { color, width: 1.25 });
    context.globalAlpha = 1;
  }
  if (goal?.scene !== npc.scene || (goal.reachable && npc.progress === 'arrived')) return;
  if (goal.reachable) {
    drawOutline(drawing, disc(goal, 5 * pixel), { color });
    drawDot(drawing, goal, 1.5, color);
    return;
  }
  drawLine(drawing, [route.at(-1) ?? position, goal], { color: theme.danger, dashed: true, width: 1.25 });
  drawDot(drawing, goal, 7.5, theme.danger);
  for (const slant of [-3 * pixel, 3 * pixel]) {
    const ends = [-1, 1].map((side) => ({ x: goal.x + side * 3 * pixel, y: goal.y + side * slant }));
    drawLine(drawing, ends, { color: theme.halo, width: 1.75, halo: false });
  }
}

/** The coordinates are for a body of radius 1 that faces along x. */
function drawFeatures({ context, theme }: DrawContext, { npc, color, isPlain }: NpcMarker, outline: number): void {
  function oval(x: number, y: number, along: number, across: number, fill: string, edged = false): void {
    context.beginPath();
    context.ellipse(x, y, along, across, 0, 0, 2 * Math.PI);
    if (edged) context.stroke();
    context.fillStyle = fill;
    context.fill();
  }
  context.strokeStyle = theme.halo;
  context.lineWidth = outline;
  const { position, progress, radius } = npc;
  // The swing depends on position, not time, so a paused game is still.
  // The axis is slanted so that any heading changes it.
  const swing =
    progress === 'walking' ? 0.35 * Math.sin((position.x + 0.6 * position.y) / Math.max(3, radius * 0.7)) : 0;
  if (!isPlain) for (const side of SIDES) oval(0.05 + side * swing, side * 0.76, 0.26, 0.26, color, true);
  oval(0, 0, isPlain ? 1 : 0.8, isPlain ? 1 : 0.8, color, true);
  // Eyes are relatively larger on a small body, so that they stay visible.
  const eye = Math.min(0.28, 0.15 + 0.4 * outline);
  for (const side of SIDES) {
    if (!isPlain) oval(0.36, side * 0.31, 1.15 * eye, eye, theme.foreground);
    oval(0.36 + 0.4 * eye, side * 0.3, 0.7 * eye, 0.65 * eye, theme.halo);
  }
}

/** A ring on the ground round an NPC that is selected or in trouble. */
export function drawRing(drawing: DrawContext, { npc, isChosen }: NpcMarker): void {
  const { pixel, theme } = drawing;
  if (!isChosen && !problemOf(npc)) return;
  const ring = disc(npc.position, bodyRadius(npc, pixel) + 3.5 * pixel);
  drawOutline(drawing, ring, { color: isChosen ? theme.foreground : theme.danger, width: 2 });
}

/** Unless it has a sprite, a round figure of its true size that looks where it faces. Its riders sit along its back. */
export function drawBody(drawing: DrawContext, marker: NpcMarker, riders: readonly NpcMarker[]): void {
  const { context, pixel } = drawing;
  const { position, heading } = marker.npc;
  const radius = bodyRadius(marker.npc, pixel);
  if (distanceToBox(position, drawing.box) > radius + 8 * pixel) return;
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, position.x, position.y);
  context.save();
  context.scale(radius, radius);
  if (!marker.spriteBox) drawFeatures(drawing, marker, (2.5 * pixel) / radius);
  context.restore();
  for (const [seat, rider] of riders.entries()) {
    const angle = Math.PI + (seat - (riders.length - 1) / 2) * 0.85;
    const at = { x: Math.cos(angle) * radius * 0.8, y: Math.sin(angle) * radius * 0.8 };
    drawDot(drawing, at, Math.max(2.5, (radius * 0.28) / pixel), rider.color);
  }
  context.restore();
}

/** Draws the name and state above or below the body, if either box is free. The context is in CSS pixels. */
function drawTag({ context, pixel, theme, box }: DrawContext, marker: NpcMarker, labelLayout: LabelLayout): void {
  const { npc, color } = marker;
  const [name, doing] = [`${nameOf(npc)}  `, statusOf(npc)];
  const nameWidth = context.measureText(name).width;
  const width = nameWidth + context.measureText(doing).width + 2 * TAG_PADDING;
  const left = Math.max(box.left / pixel, Math.min(box.right / pixel - width, npc.position.x / pixel - width / 2));
  const body = bodyOnScreen(marker, pixel);
  const tops = [body.top - TAG_GAP - TAG_HEIGHT, body.bottom + TAG_GAP].filter((top) => top >= box.top / pixel);
  const labelBox = labelLayout.claim(tops.map((top) => ({ left, top, right: left + width, bottom: top + TAG_HEIGHT })));
  if (!labelBox) return;
  context.globalAlpha = 0.86;
  context.fillStyle = theme.halo;
  context.beginPath();
  context.roundRect(left, labelBox.top, width, TAG_HEIGHT, TAG_HEIGHT / 2);
  context.fill();
  context.globalAlpha = 1;
  const baseline = labelBox.top + TAG_HEIGHT / 2 + 0.5;
  context.fillStyle = color;
  context.fillText(name, left + TAG_PADDING, baseline);
  context.fillStyle = problemOf(npc) ? theme.danger : theme.foreground;
  context.fillText(doing, left + TAG_PADDING + nameWidth, baseline);
}

/** The selected NPC always has a tag. Other tags are left out where they would cover a tag or a body. */
export function drawTags(drawing: DrawContext, markers: readonly NpcMarker[]): void {
  const { context, pixel, theme, box } = drawing;
  const labelLayout = createLabelLayout();
  context.save();
  context.scale(pixel, pixel);
  context.font = `500 11px ${theme.font}`;
  context.textBaseline = 'middle';
  context.textAlign = 'left';
  const inView = markers.filter(({ npc }) => distanceToBox(npc.position, box) === 0);
  for (const marker of inView) if (marker.isChosen) drawTag(drawing, marker, labelLayout);
  for (const marker of inView) labelLayout.reserve(bodyOnScreen(marker, pixel));
  for (const marker of inView.slice(0, MAX_TAGS)) if (!marker.isChosen) drawTag(drawing, marker, labelLayout);
  context.restore();
}
