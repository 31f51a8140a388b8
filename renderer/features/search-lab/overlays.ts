import { type Point, turn } from '../../../core/geometry/point.ts';
import { type GraphLayout, polygonsOfNode } from '../../../core/search-lab/graph-layout.ts';
import { positionOf, sectionsAlong, trailTo } from '../../../core/search-lab/replay.ts';
import { drawDot, drawLabel, drawLine, drawOutline, type OutlineStyle, traceOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { css, OPEN } from './colors.ts';
import { nodeInFocus } from './focus.ts';
import { searchLabOf } from './lab.ts';
import { paintFrontier, paintScores, paintTree } from './paint-details.ts';
import { type NodePainter, nodePainter } from './paint-nodes.ts';
import { momentOf, stepCount } from './playback.ts';
import { formatScore } from './words.ts';

/** A depth-first path can have a point for every cell. Past this many, only its newest are drawn. */
const MAX_PATH_POINTS = 6000;

const replayInputs = (editor: Editor) => [searchLabOf(editor).getState().shown, searchLabOf(editor).getState().step];

/** The open and closed nodes, over dimmed art. */
export const searchNodesOverlay: Overlay = {
  id: 'search-nodes',
  order: 60,
  plane: 'data',
  inputs: replayInputs,
  painter(editor) {
    const painters = new WeakMap<GraphLayout, NodePainter>();
    function paint(frame: Frame, layout: GraphLayout, step: number, opacity: number): void {
      const painter = painters.get(layout) ?? nodePainter(layout);
      painters.set(layout, painter);
      frame.context.globalAlpha = opacity;
      painter(frame, step);
    }
    return (frame) => {
      const moment = momentOf(searchLabOf(editor).getState());
      if (!moment) return;
      const { context, theme } = frame;
      const { left, top, right, bottom } = currentScene(editor).bounds;
      context.globalAlpha = 0.4;
      context.fillStyle = theme.halo;
      context.fillRect(left, top, right - left, bottom - top);
      if (moment.before) paint(frame, moment.before, moment.before.expansions.length, 0.2);
      paint(frame, moment.layout, moment.step, 0.78);
      paintFrontier(frame, moment);
      paintTree(frame, moment);
    };
  },
};

/** Leaves out the points that the way passes straight through. */
function corners(points: readonly Point[]): Point[] {
  return points.filter((point, i) => i === 0 || i === points.length - 1 || turn(points[i - 1], point, points[i + 1]));
}

function drawWay(frame: Frame, sections: readonly Point[][], style: OutlineStyle): void {
  for (const [index, section] of sections.entries()) {
    drawLine(frame, corners(section).slice(-MAX_PATH_POINTS), style);
    const next = sections[index + 1];
    if (next) drawLine(frame, [section[section.length - 1], next[0]], { ...style, dashed: true });
  }
}

const wayTo = (layout: GraphLayout, opening: number) => sectionsAlong(layout, trailTo(layout, opening));

function highlight(frame: Frame, layout: GraphLayout, { node, opening }: { node: number; opening: number }): void {
  const { context, theme } = frame;
  for (const points of polygonsOfNode(layout, node)) {
    const outline = { points, closed: true, radius: 0 };
    // Outlining each of a region's polygons would make it look like many nodes.
    if (layout.noun !== 'region') drawOutline(frame, outline, { color: theme.foreground });
    traceOutline(context, outline);
    context.fillStyle = theme.foreground;
    context.globalAlpha = 0.25;
    context.fill();
    context.globalAlpha = 1;
  }
  drawWay(frame, wayTo(layout, opening), { color: css(OPEN) });
}

/** The path so far, and the scores of the node under the pointer with the way to it. */
export const searchPathOverlay: Overlay = {
  id: 'search-path',
  order: 140,
  plane: 'live',
  inputs: (editor) => [
    ...replayInputs(editor),
    searchLabOf(editor).getState().shown && editor.tools.getState().pointer,
  ],
  painter: (editor) => (frame) => {
    const { shown, step } = searchLabOf(editor).getState();
    const moment = momentOf({ shown, step });
    if (!shown || !moment) return;
    const { layout, before } = moment;
    const { foreground } = frame.theme;
    if (before) {
      drawWay(frame, wayTo(before, before.expansions[before.expansions.length - 1]), {
        color: foreground,
        dashed: true,
      });
    }
    if (step === stepCount(shown)) drawWay(frame, shown.route, { color: foreground, width: 2.5 });
    else {
      const head = nodeInFocus(moment, undefined);
      drawWay(frame, wayTo(layout, head.opening), { color: foreground, width: 2 });
      drawDot(frame, positionOf(layout, head.node), 3.5, foreground);
    }

    const { pointer, busy } = editor.tools.getState();
    const focus = nodeInFocus(moment, busy ? undefined : pointer?.at);
    if (focus.isPointed) highlight(frame, layout, focus);
    paintScores(frame, moment);
    if (!pointer || !focus.isPointed) return;
    drawLabel(frame, pointer.at, `f ${formatScore(focus.f)}`, css(OPEN), 43);
    drawLabel(frame, pointer.at, `g ${formatScore(focus.g)} + h ${formatScore(focus.h)}`, foreground, 24);
  },
};
