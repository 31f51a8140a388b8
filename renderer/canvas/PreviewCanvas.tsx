import { type ComponentProps, useLayoutEffect, useRef } from 'react';
import type { Box } from '../../core/geometry/box.ts';
import { useEditorState } from '../kernel/context.ts';
import type { DrawContext } from '../kernel/overlays/frame.ts';
import { readCanvasTheme } from '../kernel/overlays/theme.ts';

interface PreviewCanvasProps extends ComponentProps<'canvas'> {
  /** The part to show, in the units that `paint` draws in. */
  box: Box;
  /** CSS pixels in a unit. */
  zoom: number;
  paint(drawing: DrawContext): void;
}

/** A small canvas outside the map, painted on each render and whenever an image arrives. */
export function PreviewCanvas({ box, zoom, paint, ...rest }: PreviewCanvasProps) {
  useEditorState(({ images }) => images.getState().version);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [(box.right - box.left) * zoom, (box.bottom - box.top) * zoom].map(Math.round);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const scale = zoom * devicePixelRatio;
    Object.assign(context.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    context.imageSmoothingEnabled = scale < 1;
    paint({ context, box, scale, pixel: 1 / zoom, theme: readCanvasTheme() });
  });
  return <canvas ref={canvas} {...rest} style={{ ...rest.style, width, height }} />;
}

/** The zoom at which a picture fits the given space. Above 1 it is a whole number, so that pixel art stays even. */
export function zoomToFit(width: number, height: number, roomWidth: number, roomHeight = roomWidth): number {
  const zoom = Math.min(roomWidth / width, roomHeight / height);
  return zoom > 1 ? Math.floor(zoom) : zoom;
}
