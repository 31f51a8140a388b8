import { type Box, boxCentre } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import type { Size } from '../../core/scene/objects.ts';
import { currentScene, type EditorStores } from '../kernel/view/current.ts';
import type { Camera } from '../kernel/view/view.ts';

const MIN_ZOOM = 1 / 512;
const MAX_ZOOM = 64;
/** CSS pixels left clear around a fitted box. */
const FIT_MARGIN = 20;
/** The margin below the box is larger, because the legend and the zoom buttons are there. */
const FIT_FOOT = 46;
const MAX_FITTED_ZOOM = 8;
/** The steps of the zoom commands. From 1 up they are whole numbers, so that pixel art is even. */
const ZOOM_STOPS = [512, 256, 128, 64, 32, 16, 8, 4, 3, 2, 4 / 3]
  .map((divisor) => 1 / divisor)
  .concat(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64);

const clampZoom = (zoom: number) => Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom));

export function screenToMap({ x, y, zoom }: Camera, { width, height }: Size, screen: Point): Point {
  return { x: x + (screen.x - width / 2) / zoom, y: y + (screen.y - height / 2) / zoom };
}

export function cameraFitting(box: Box, { width, height }: Size): Camera {
  const wanted = Math.min(
    (width - 2 * FIT_MARGIN) / (box.right - box.left),
    (height - FIT_MARGIN - FIT_FOOT) / (box.bottom - box.top),
    MAX_FITTED_ZOOM,
  );
  const zoom = clampZoom(wanted);
  return panned({ ...boxCentre(box), zoom }, { x: 0, y: (FIT_MARGIN - FIT_FOOT) / 2 });
}

/** Zooms so that the map point `anchor` stays where it is on screen. */
export function zoomedAt(camera: Camera, anchor: Point, wanted: number): Camera {
  const zoom = clampZoom(wanted);
  const share = camera.zoom / zoom;
  return { x: anchor.x + (camera.x - anchor.x) * share, y: anchor.y + (camera.y - anchor.y) * share, zoom };
}

/** Moves the map by a distance on screen. */
export function panned({ x, y, zoom }: Camera, by: Point): Camera {
  return { x: x - by.x / zoom, y: y - by.y / zoom, zoom };
}

export function nextZoomStop(zoom: number, direction: 1 | -1): number {
  const stop =
    direction > 0 ? ZOOM_STOPS.find((each) => each > zoom * 1.01) : ZOOM_STOPS.findLast((each) => each < zoom / 1.01);
  return stop ?? zoom;
}

export function currentCamera(editor: EditorStores): Camera {
  const { camera, viewport } = editor.view.getState();
  return camera ?? cameraFitting(currentScene(editor).bounds, viewport);
}
