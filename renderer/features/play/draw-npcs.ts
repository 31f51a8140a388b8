import { boxAbout, distanceToBox } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { drawDot, drawLine, drawOutline } from '../../canvas/drawing.ts';
import { type LabelRoom, labelRoom } from '../../canvas/label-room.ts';
import type { Patch } from '../../kernel/overlays/frame.ts';
import { drawRoute } from '../navigation/index.ts';
import { doingOf, troubleOf } from './npc-looks.ts';
import { type Crate, type NpcPicture, nameOf } from './snapshot.ts';

// All in CSS pixels.
const LEAST_BODY = 7;
const TAG_HEIGHT = 17;
const TAG_PADDING = 6;
const TAG_GAP = 7;
/** More tags than this could not be read. */
const MOST_TAGS = 60;

const SIDES = [-1, 1];

export interface Figure {
  npc: NpcPicture;
  color: string;
  isChosen: boolean;
  /** One of a crowd, drawn with fewer strokes. */
  isPlain: boolean;
}

const bodyRadius = ({ radius }: NpcPicture, pixel: number) => Math.max(radius, LEAST_BODY * pixel);
const bodyOnScreen = (npc: NpcPicture, pixel: number) =>
  boxAbout({ x: npc.position.x / pixel, y: npc.position.y / pixel }, bodyRadius(npc, pixel) / pixel);
const disc = (at: Point, radius: number) => ({ points: [at], closed: false, radius });

export function drawCrate(patch: Patch, { x, y, half }: Crate): void {
  const { context } = patch;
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
export function drawPlan(patch: Patch, { npc, color, isChosen }: Figure): void {
  const { context, pixel, theme } = patch;
  const { goal, route, position } = npc;
  if (isChosen) drawRoute(patch, route, npc.radius, color);
  else if (route.length) {
    context.globalAlpha = 0.8;
    drawLine(patch, route, { color, width: 1.25 });
    context.globalAlpha = 1;
  }
  if (goal?.scene !== npc.scene || (goal.reachable && npc.progress === 'arrived')) return;
  if (goal.reachable) {
    drawOutline(patch, disc(goal, 5 * pixel), { color });
    drawDot(patch, goal, 1.5, color);
    return;
  }
  drawLine(patch, [route.at(-1) ?? position, goal], { color: theme.danger, dashed: true, width: 1.25 });
  drawDot(patch, goal, 7.5, theme.danger);
  for (const slant of [-3 * pixel, 3 * pixel]) {
    const ends = [-1, 1].map((side) => ({ x: goal.x + side * 3 * pixel, y: goal.y + side * slant }));
    drawLine(patch, ends, { color: theme.halo, width: 1.75, halo: false });
  }
}

/** The coordinates are for a body of radius 1 that faces along x. */
function drawFeatures({ context, theme }: Patch, { npc, color, isPlain }: Figure, outline: number): void {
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
    if (!isPlain) oval(0.36, side * 0.31, 1.15 * eye, eye, theme.ink);
    oval(0.36 + 0.4 * eye, side * 0.3, 0.7 * eye, 0.65 * eye, theme.halo);
  }
}

/** A round figure of its true size, which looks where it faces. Its riders sit along its back. */
export function drawBody(patch: Patch, figure: Figure, riders: readonly Figure[]): void {
  const { context, pixel, theme } = patch;
  const { npc, isChosen } = figure;
  const { position, heading } = npc;
  const radius = bodyRadius(npc, pixel);
  if (distanceToBox(position, patch.box) > radius + 8 * pixel) return;
  if (isChosen || troubleOf(npc)) {
    const ring = disc(position, radius + 3.5 * pixel);
    drawOutline(patch, ring, { color: isChosen ? theme.ink : theme.danger, width: 2 });
  }
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, position.x, position.y);
  context.save();
  context.scale(radius, radius);
  drawFeatures(patch, figure, (2.5 * pixel) / radius);
  context.restore();
  for (const [seat, rider] of riders.entries()) {
    const angle = Math.PI + (seat - (riders.length - 1) / 2) * 0.85;
    const at = { x: Math.cos(angle) * radius * 0.8, y: Math.sin(angle) * radius * 0.8 };
    drawDot(patch, at, Math.max(2.5, (radius * 0.28) / pixel), rider.color);
  }
  context.restore();
}

/** Draws the name and state above or below the body, if either box is free. The context is in CSS pixels. */
function drawTag({ context, pixel, theme, box }: Patch, { npc, color }: Figure, room: LabelRoom): void {
  const [name, doing] = [`${nameOf(npc)}  `, doingOf(npc)];
  const nameWidth = context.measureText(name).width;
  const width = nameWidth + context.measureText(doing).width + 2 * TAG_PADDING;
  const left = Math.max(box.left / pixel, Math.min(box.right / pixel - width, npc.position.x / pixel - width / 2));
  const body = bodyOnScreen(npc, pixel);
  const tops = [body.top - TAG_GAP - TAG_HEIGHT, body.bottom + TAG_GAP].filter((top) => top >= box.top / pixel);
  const place = room.claim(tops.map((top) => ({ left, top, right: left + width, bottom: top + TAG_HEIGHT })));
  if (!place) return;
  context.globalAlpha = 0.86;
  context.fillStyle = theme.halo;
  context.beginPath();
  context.roundRect(left, place.top, width, TAG_HEIGHT, TAG_HEIGHT / 2);
  context.fill();
  context.globalAlpha = 1;
  const baseline = place.top + TAG_HEIGHT / 2 + 0.5;
  context.fillStyle = color;
  context.fillText(name, left + TAG_PADDING, baseline);
  context.fillStyle = troubleOf(npc) ? theme.danger : theme.ink;
  context.fillText(doing, left + TAG_PADDING + nameWidth, baseline);
}

/** The selected NPC always has a tag. Other tags are left out where they would cover a tag or a body. */
export function drawTags(patch: Patch, figures: readonly Figure[]): void {
  const { context, pixel, theme, box } = patch;
  const room = labelRoom();
  context.save();
  context.scale(pixel, pixel);
  context.font = `500 11px ${theme.font}`;
  context.textBaseline = 'middle';
  context.textAlign = 'left';
  const inView = figures.filter(({ npc }) => distanceToBox(npc.position, box) === 0);
  for (const figure of inView) if (figure.isChosen) drawTag(patch, figure, room);
  for (const { npc } of inView) room.reserve(bodyOnScreen(npc, pixel));
  for (const figure of inView.slice(0, MOST_TAGS)) if (!figure.isChosen) drawTag(patch, figure, room);
  context.restore();
}
