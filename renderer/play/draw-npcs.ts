import { type Box, boxesOverlap, distanceToBox } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import { drawDot, drawLine, drawOutline } from '../canvas/drawing.ts';
import type { Patch } from '../canvas/frame.ts';
import { drawRoute } from '../canvas/overlays/route.ts';
import { doingOf, troubleOf } from './npc-looks.ts';
import { type Crate, type NpcPicture, nameOf } from './snapshot.ts';

// All in CSS pixels.
const LEAST_BODY = 5;
const TAG_HEIGHT = 17;
const TAG_PADDING = 6;
/** More tags than this could not be read. */
const MOST_TAGS = 60;

export interface Figure {
  npc: NpcPicture;
  color: string;
  isChosen: boolean;
}

const bodyRadius = ({ radius }: NpcPicture, pixel: number) => Math.max(radius, LEAST_BODY * pixel);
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

/** A disc of its true size, with a chevron that points where it faces. Its riders sit along its rim. */
export function drawBody(patch: Patch, { npc, color, isChosen }: Figure, riders: readonly Figure[]): void {
  const { context, pixel, theme } = patch;
  const { position, heading } = npc;
  const radius = bodyRadius(npc, pixel);
  if (distanceToBox(position, patch.box) > radius + 8 * pixel) return;
  drawDot(patch, position, radius / pixel, color);
  if (isChosen || troubleOf(npc)) {
    drawOutline(patch, disc(position, radius + 3.5 * pixel), { color: isChosen ? theme.ink : theme.danger, width: 2 });
  }
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, position.x, position.y);
  context.beginPath();
  for (const [x, y] of [
    [0.72, 0],
    [-0.3, 0.5],
    [-0.05, 0],
    [-0.3, -0.5],
  ]) {
    context.lineTo(x * radius, y * radius);
  }
  context.globalAlpha = 0.8;
  context.fillStyle = theme.halo;
  context.fill();
  context.globalAlpha = 1;
  for (const [seat, rider] of riders.entries()) {
    const angle = Math.PI + (seat - (riders.length - 1) / 2) * 0.85;
    const at = { x: Math.cos(angle) * radius * 0.8, y: Math.sin(angle) * radius * 0.8 };
    drawDot(patch, at, Math.max(2.5, (radius * 0.28) / pixel), rider.color);
  }
  context.restore();
}

/** Name and state over each body, or under it. A tag that would cover an earlier one is left out. */
export function drawTags({ context, pixel, theme, box }: Patch, figures: readonly Figure[]): void {
  const taken: Box[] = [];
  context.save();
  context.scale(pixel, pixel);
  context.font = `500 11px ${theme.font}`;
  context.textBaseline = 'middle';
  context.textAlign = 'left';
  const inView = figures.filter(({ npc }) => distanceToBox(npc.position, box) === 0);
  for (const { npc, color } of inView.slice(0, MOST_TAGS)) {
    const [name, doing] = [`${nameOf(npc)}  `, doingOf(npc)];
    const nameWidth = context.measureText(name).width;
    const width = nameWidth + context.measureText(doing).width + 2 * TAG_PADDING;
    const left = Math.max(box.left / pixel, Math.min(box.right / pixel - width, npc.position.x / pixel - width / 2));
    const [middle, clear] = [npc.position.y / pixel, bodyRadius(npc, pixel) / pixel + 6];
    const place = [middle - clear - TAG_HEIGHT, middle + clear]
      .map((top) => ({ left, top, right: left + width, bottom: top + TAG_HEIGHT }))
      .find((each) => each.top >= box.top / pixel && !taken.some((other) => boxesOverlap(each, other)));
    if (!place) continue;
    taken.push(place);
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
  context.restore();
}
