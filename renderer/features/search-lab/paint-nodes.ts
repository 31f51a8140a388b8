// Colours the open and closed nodes. Each painter keeps a picture, and repaints only the nodes that have changed.
import type { CellSize } from '../../../core/search-lab/graph.ts';
import { type GraphLayout, polygonsOfNode } from '../../../core/search-lab/graph-layout.ts';
import { type Frame, scratchCanvas } from '../../kernel/overlays/frame.ts';
import { BANDS, CLOSED, css, OPEN } from './colors.ts';

export type NodePainter = (frame: Frame, step: number) => void;

/** Indexed by `lookOf`. Index 0 is a node that the search has not reached. */
const COLORS = [OPEN, OPEN, ...CLOSED];
const PIXELS = new Uint32Array(new Uint8Array(COLORS.flatMap((color, look) => [...color, look ? 255 : 0])).buffer);
/** Milliseconds of a frame that polygons may take. The rest follow in the next. */
const FRAME_BUDGET = 8;

function lookOf({ nodes, expansions }: GraphLayout, node: number, step: number): number {
  const closedAt = nodes.closedAt[node];
  if (closedAt <= step) return 2 + Math.floor((BANDS * (closedAt - 1)) / expansions.length);
  return nodes.openedAt[node] <= step ? 1 : 0;
}

export function nodePainter(layout: GraphLayout): NodePainter {
  return layout.noun === 'cell' ? cellPainter(layout, layout.cell) : polygonPainter(layout);
}

/** A cell is one pixel of a picture that covers the cells met. */
function cellPainter(layout: GraphLayout, { width, height }: CellSize): NodePainter {
  const { x, y } = layout.nodes;
  let [left, top, right, bottom] = [x[0], y[0], x[0], y[0]];
  for (let node = 1; node < x.length; node++) {
    left = Math.min(left, x[node]);
    top = Math.min(top, y[node]);
    right = Math.max(right, x[node]);
    bottom = Math.max(bottom, y[node]);
  }
  const [columns, rows] = [Math.round((right - left) / width) + 1, Math.round((bottom - top) / height) + 1];
  const picture = scratchCanvas(columns, rows);
  const image = picture.createImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const looks = new Uint8Array(x.length);
  let paintedStep = -1;

  function repaint(step: number): void {
    // Surfaces share pixels, so one node cannot be erased. Going back repaints everything.
    if (step < paintedStep) for (const array of [pixels, looks]) array.fill(0);
    for (let node = 0; node < x.length && layout.nodes.openedAt[node] <= step; node++) {
      const look = lookOf(layout, node, step);
      if (look === looks[node]) continue;
      looks[node] = look;
      pixels[Math.round((y[node] - top) / height) * columns + Math.round((x[node] - left) / width)] = PIXELS[look];
    }
    picture.putImageData(image, 0, 0);
    paintedStep = step;
  }

  return ({ context, scale }, step) => {
    if (step !== paintedStep) repaint(step);
    context.imageSmoothingEnabled = scale * Math.min(width, height) < 1;
    context.drawImage(picture.canvas, left - width / 2, top - height / 2, columns * width, rows * height);
  };
}

/** Polygons are painted into a picture of the view, which is cleared when the camera moves or time goes back. */
function polygonPainter(layout: GraphLayout): NodePainter {
  const picture = scratchCanvas(1, 1);
  const looks = new Uint8Array(layout.nodes.x.length);
  let painted = { view: '', step: 0 };

  function paintNode(node: number, look: number, { pixel, theme }: Frame): void {
    picture.beginPath();
    for (const polygon of polygonsOfNode(layout, node)) {
      picture.moveTo(polygon[0].x, polygon[0].y);
      for (const { x, y } of polygon) picture.lineTo(x, y);
      picture.closePath();
    }
    picture.fillStyle = css(COLORS[look]);
    picture.strokeStyle = theme.halo;
    picture.lineJoin = 'bevel';
    // A region's fill covers the lines between its own polygons, and leaves the outer half of its outline.
    picture.lineWidth = pixel * (layout.noun === 'region' ? 2.5 : 1);
    picture.stroke();
    picture.fill();
  }

  return (frame, step) => {
    const { context, scale, origin } = frame;
    const { width, height } = context.canvas;
    const view = [width, height, scale, origin.x, origin.y].join();
    if (view !== painted.view || step < painted.step) {
      Object.assign(picture.canvas, { width, height });
      picture.setTransform(scale, 0, 0, scale, origin.x, origin.y);
      looks.fill(0);
    }
    painted = { view, step };
    const until = performance.now() + FRAME_BUDGET;
    for (let node = 0; node < looks.length; node++) {
      const look = lookOf(layout, node, step);
      if (look === looks[node]) continue;
      looks[node] = look;
      paintNode(node, look, frame);
      if (performance.now() < until) continue;
      frame.requestRedraw();
      break;
    }
    context.drawImage(picture.canvas, -origin.x / scale, -origin.y / scale, width / scale, height / scale);
  };
}
