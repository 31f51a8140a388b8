// What shows once nodes are large enough on screen: the tree of best ways so far, and each cell's scores.
import { growBox } from '../../core/geometry/box.ts';
import { NONE } from '../../core/search-lab/journal.ts';
import { openingAt, scoresOf, stateAt, stretchesAlong } from '../../core/search-lab/replay.ts';
import type { Stage } from '../../core/search-lab/stage.ts';
import type { Frame } from '../canvas/frame.ts';
import type { Moment } from './playback.ts';

/** With more nodes than this in view, their tree is a blur that takes long to draw. */
const MOST_BRANCHES = 5000;
/** The least size of a cell on screen, in CSS pixels, for its branch and for its scores. */
const CELL_FOR_BRANCH = 9;
const CELL_FOR_SCORES = 46;

export function paintDetails(frame: Frame, { stage, step }: Moment): void {
  const side = stage.noun === 'cell' ? Math.min(stage.cell.width, stage.cell.height) : 0;
  if (side && side / frame.pixel < CELL_FOR_BRANCH) return;
  const { left, top, right, bottom } = growBox(frame.box, 2 * side);
  const { x, y, openedAt } = stage.nodes;
  const nodes: number[] = [];
  for (let node = 0; node < x.length && openedAt[node] <= step; node++) {
    if (x[node] >= left && x[node] <= right && y[node] >= top && y[node] <= bottom) nodes.push(node);
  }
  if (nodes.length > MOST_BRANCHES) return;
  const hasScores = side / frame.pixel >= CELL_FOR_SCORES;
  frame.context.globalAlpha = hasScores ? 0.18 : 0.42;
  paintTree(frame, stage, step, nodes);
  frame.context.globalAlpha = 1;
  if (hasScores) paintScores(frame, stage, step, nodes);
}

function paintTree({ context, pixel, theme }: Frame, stage: Stage, step: number, nodes: readonly number[]): void {
  context.beginPath();
  for (const node of nodes) {
    const opening = openingAt(stage, node, step);
    const parent = stage.openings.parent[opening];
    if (parent === NONE) continue;
    for (const stretch of stretchesAlong(stage, [parent, opening])) {
      context.moveTo(stretch[0].x, stretch[0].y);
      for (const { x, y } of stretch) context.lineTo(x, y);
    }
  }
  context.strokeStyle = theme.ink;
  context.lineWidth = pixel;
  context.stroke();
}

/** f, over the sum g + h. */
function paintScores({ context, pixel, theme }: Frame, stage: Stage, step: number, nodes: readonly number[]): void {
  context.save();
  context.scale(pixel, pixel);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const node of nodes) {
    const { g, h, f } = scoresOf(stage, openingAt(stage, node, step));
    const [x, y] = [stage.nodes.x[node] / pixel, stage.nodes.y[node] / pixel];
    context.fillStyle = stateAt(stage, node, step) === 'open' ? theme.halo : theme.ink;
    context.font = `600 12px ${theme.font}`;
    context.fillText(f.toFixed(0), x, y - 7);
    context.font = `500 9px ${theme.font}`;
    context.fillText(`${g.toFixed(0)}+${h.toFixed(0)}`, x, y + 8, CELL_FOR_SCORES - 4);
  }
  context.restore();
}
