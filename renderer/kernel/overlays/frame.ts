import type { Box } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import type { Size } from '../../../core/scene/objects.ts';
import type { Camera } from '../view/view.ts';
import type { CanvasTheme } from './theme.ts';

/** The time that a drawing shows. */
export interface Moment {
  milliseconds: number;
  /** Notes that what was drawn in the box is out of date from that time on. */
  showsUntil(milliseconds: number, box: Box): void;
}

/** A canvas context in map units, with the part of the map to draw. */
export interface DrawContext {
  context: CanvasRenderingContext2D;
  box: Box;
  /** Device pixels per map unit. Multiples of `1 / scale` lie on pixel boundaries. */
  scale: number;
  /** Map units in a CSS pixel: the width of a thin line. */
  pixel: number;
  theme: CanvasTheme;
  /** Without one, animations show their first frames. */
  moment?: Moment;
}

/** A `DrawContext` for the whole view. */
export interface Frame extends DrawContext {
  /** Where the map's 0, 0 lies, in whole device pixels. */
  origin: Point;
  /** Asks to be drawn again in the next frame. */
  requestRedraw(): void;
}

/** Where the map lies on a canvas. `density` is device pixels per CSS pixel. */
export function mapView(camera: Camera, viewport: Size, density: number) {
  const scale = camera.zoom * density;
  const [width, height] = [viewport.width * density, viewport.height * density];
  const origin = { x: Math.round(width / 2 - camera.x * scale), y: Math.round(height / 2 - camera.y * scale) };
  const box = {
    left: -origin.x / scale,
    top: -origin.y / scale,
    right: (width - origin.x) / scale,
    bottom: (height - origin.y) / scale,
  };
  return { box, scale, pixel: 1 / camera.zoom, origin };
}

/** An offscreen canvas. */
export function scratchCanvas(width: number, height: number, options?: CanvasRenderingContext2DSettings) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', options);
  if (!context) throw new Error('The browser has no memory left for a canvas.');
  return context;
}
