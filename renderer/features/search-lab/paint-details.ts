// Details that depend on the zoom: a bolder frontier, the search tree, and each cell's scores.
import { growBox } from '../../../core/geometry/box.ts';
import { NONE } from '../../../core/search-lab/journal.ts';
import { openingAt, scoresOf, sectionsAlong, stateAt } from '../../../core/search-lab/replay.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import { CLOSED, css, OPEN } from './colors.ts';
import type { Moment } from './playback.ts';

/** With more nodes than this in view, their details are a blur that takes long to draw. */
const MAX_NODES = 5000;
/** The smallest cell sizes, in CSS pixels, for drawing an open cell, its branch and its scores. */
const CELL_SIZE = { open: 2, branch: 9, scores: 46 };

/** In CSS pixels. Null if the nodes are not cells. */
function cellSize({ pixel }: Frame, { layout }: Moment): number | null {
  return layout.noun === 'cell' ? Math.min(layout.cell.width, layout.cell.height) / pixel : null;
}

/** The nodes that the search has reached, or none if there are too many. */
function nodesInView(frame: Frame, moment: Moment, wanted = (_node: number) => true): number[] {
  const { left, top, right, bottom } = growBox(frame.box, 2 * (cellSize(frame, moment) ?? 0) * frame.pixel);
  const { x, y, openedAt } = moment.layout.nodes;
  const nodes: number[] = [];
  for (let node = 0; node < x.length && openedAt[node] <= moment.step; node++) {
    const isInView = x[node] >= left && x[node] <= right && y[node] >= top && y[node] <= bottom;
    if (isInView && wanted(node) && nodes.push(node) > MAX_NODES) return [];
  }
  return nodes;
}

/** Keeps open cells in sight when they are smaller than a pixel. */
export function paintFrontier(frame: Frame, moment: Moment): void {
  if ((cellSize(frame, moment) ?? Infinity) >= CELL_SIZE.open) return;
  const { x, y, closedAt } = moment.layout.nodes;
  const side = CELL_SIZE.open * frame.pixel;
  frame.context.fillStyle = css(OPEN);
  for (const node of nodesInView(frame, moment, (each) => closedAt[each] > moment.step)) {
    frame.context.fillRect(x[node] - side / 2, y[node] - side / 2, side, side);
  }
}

export function paintTree(frame: Frame, moment: Moment): void {
  if ((cellSize(frame, moment) ?? Infinity) < CELL_SIZE.branch) return;
  const { context, pixel, theme } = frame;
  const { layout, step } = moment;
  context.beginPath();
  for (const node of nodesInView(frame, moment)) {
    const opening = openingAt(layout, node, step);
    const parent = layout.openings.parent[opening];
    if (parent === NONE) continue;
    for (const section of sectionsAlong(layout, [parent, opening])) {
      context.moveTo(section[0].x, section[0].y);
      for (const { x, y } of section) context.lineTo(x, y);
    }
  }
  context.globalAlpha = 0.42;
  context.strokeStyle = theme.foreground;
  context.lineWidth = pixel;
  context.stroke();
}

/** Draws f above g + h, on a background that hides the lines. */
export function paintScores(frame: Frame, moment: Moment): void {
  if ((cellSize(frame, moment) ?? 0) < CELL_SIZE.scores) return;
  const { context, pixel, theme } = frame;
  const { layout, step } = moment;
  const [width, height] = [CELL_SIZE.scores - 4, 28];
  context.save();
  context.scale(pixel, pixel);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const node of nodesInView(frame, moment)) {
    const { g, h, f } = scoresOf(layout, openingAt(layout, node, step));
    const [x, y] = [layout.nodes.x[node] / pixel, layout.nodes.y[node] / pixel];
    const isOpen = stateAt(layout, node, step) === 'open';
    context.fillStyle = css(isOpen ? OPEN : CLOSED[0]);
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, 4);
    context.fill();
    context.fillStyle = isOpen ? theme.halo : theme.foreground;
    context.font = `600 12px ${theme.font}`;
    context.fillText(f.toFixed(0), x, y - 5, width - 2);
    context.font = `500 9px ${theme.font}`;
    context.fillText(`${g.toFixed(0)}+${h.toFixed(0)}`, x, y + 8, width - 2);
  }
  context.restore();
}
