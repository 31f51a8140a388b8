import { type ComponentProps, useLayoutEffect, useRef } from 'react';
import type { Box } from '../../core/geometry/box.ts';
import { useEditorState } from '../kernel/context.ts';
import type { DrawContext } from '../kernel/overlays/frame.ts';
import { readCanvasTheme } from '../kernel/overlays/theme.ts';
import { Expiries } from './animation/expiries.ts';
import { delayOf } from './animation/pacer.ts';

interface PreviewCanvasProps extends ComponentProps<'canvas'> {
  /** The part to show, in the units that `paint` draws in. */
  box: Box;
  /** CSS pixels in a unit. */
  zoom: number;
  /** The `performance.now()` from which animations run. Left out, `paint` gets no moment. */
  playsFrom?: number;
  paint(drawing: DrawContext): void;
}

/** Paints the canvas, and then its animated parts whenever they change. Returns a function that stops that. */
function keepPainted(context: CanvasRenderingContext2D, { box, zoom, playsFrom, paint }: PreviewCanvasProps) {
  const [scale, theme, expiries] = [zoom * devicePixelRatio, readCanvasTheme(), new Expiries()];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let request = 0;

  function paintPart(part: Box, milliseconds: number): void {
    // The clip is in whole device pixels, or its smoothed edge would leave a seam.
    const [x, y] = [part.left - box.left, part.top - box.top].map((at) => Math.floor(at * scale));
    const [right, bottom] = [part.right - box.left, part.bottom - box.top].map((at) => Math.ceil(at * scale));
    context.save();
    context.clearRect(x, y, right - x, bottom - y);
    context.beginPath();
    context.rect(x, y, right - x, bottom - y);
    context.clip();
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    context.imageSmoothingEnabled = scale < 1;
    const [left, top] = [box.left + x / scale, box.top + y / scale];
    const clip = { left, top, right: box.left + right / scale, bottom: box.top + bottom / scale };
    const moment = playsFrom === undefined ? undefined : expiries.momentAt(milliseconds, clip);
    paint({ context, box: part === box ? box : clip, scale, pixel: 1 / zoom, theme, moment });
    context.restore();
  }

  function step(isFirst: boolean): void {
    const milliseconds = performance.now() - (playsFrom ?? 0);
    const stale = isFirst ? box : expiries.take(milliseconds);
    if (stale) paintPart(stale, milliseconds);
    const due = expiries.nextIn(box);
    if (due === Infinity) return;
    // A hidden window gets no frames, so nothing runs in it.
    const askForFrame = () => {
      request = requestAnimationFrame(() => step(false));
    };
    timer = setTimeout(askForFrame, delayOf(due - milliseconds));
  }

  step(true);
  return () => {
    clearTimeout(timer);
    cancelAnimationFrame(request);
  };
}

/** A small canvas outside the map, painted on each render and whenever an image arrives. */
export function PreviewCanvas(props: PreviewCanvasProps) {
  const { box, zoom, playsFrom: _playsFrom, paint: _paint, ...rest } = props;
  useEditorState(({ images }) => images.getState().version);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [(box.right - box.left) * zoom, (box.bottom - box.top) * zoom].map(Math.round);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    Object.assign(context.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    return keepPainted(context, props);
  });
  return <canvas ref={canvas} {...rest} style={{ ...rest.style, width, height }} />;
}

/** The zoom at which a picture fits the given space. Above 1 it is a whole number, so that pixel art stays even. */
export function zoomToFit(width: number, height: number, roomWidth: number, roomHeight = roomWidth): number {
  const zoom = Math.min(roomWidth / width, roomHeight / height);
  return zoom > 1 ? Math.floor(zoom) : zoom;
}
