import { type KeyboardEvent, type RefObject, useEffect, useState } from 'react';
import type { Box } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { cameraFitting, panned, screenToMap, zoomedAt } from '../../../canvas/camera.ts';
import { createWheelReader } from '../../../canvas/wheel.ts';
import type { Camera } from '../../../kernel/view/view.ts';

/** CSS pixels that an arrow key moves the view by, and the factor that + and - zoom by. */
const KEY_STEP = { pan: 80, zoom: 1.5 };
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

export type WorldCamera = ReturnType<typeof useWorldCamera>;

/** The camera of the canvas in `element`. It shows all of `whole` until the user moves it. */
export function useWorldCamera(element: RefObject<HTMLElement | null>, whole: Box) {
  const [viewport, setViewport] = useState({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<Camera | null>(null);
  const [readWheel] = useState(createWheelReader);
  const fitted = cameraFitting(whole, viewport);
  const camera = chosen ?? fitted;
  const move = (change: (before: Camera) => Camera) => setChosen((before) => change(before ?? fitted));
  const zoomBy = (factor: number) => move((before) => zoomedAt(before, before, before.zoom * factor));

  function screenPoint({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setViewport({ width: contentRect.width, height: contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  // React listens to the wheel passively, and so cannot keep a pinch from zooming the page.
  useEffect(() => {
    const target = element.current;
    function onWheel(event: WheelEvent): void {
      event.preventDefault();
      const [wheel, at] = [readWheel(event), screenPoint(event)];
      if ('pan' in wheel) move((before) => panned(before, wheel.pan));
      else move((before) => zoomedAt(before, screenToMap(before, viewport, at), before.zoom * wheel.zoom));
    }
    target?.addEventListener('wheel', onWheel, { passive: false });
    return () => target?.removeEventListener('wheel', onWheel);
  });

  return {
    camera,
    viewport,
    pointAt: (event: { clientX: number; clientY: number }) => screenToMap(camera, viewport, screenPoint(event)),
    panBy: (by: Point) => move((before) => panned(before, by)),
    zoomIn: () => zoomBy(KEY_STEP.zoom),
    zoomOut: () => zoomBy(1 / KEY_STEP.zoom),
    /** With no box, it shows everything. */
    fit: (box?: Box) => setChosen(box ? cameraFitting(box, viewport) : null),
    onKeyDown({ key }: KeyboardEvent): void {
      const arrow = ARROWS[key];
      if (arrow) move((before) => panned(before, { x: arrow.x * KEY_STEP.pan, y: arrow.y * KEY_STEP.pan }));
      else if (key === '+' || key === '=') zoomBy(KEY_STEP.zoom);
      else if (key === '-') zoomBy(1 / KEY_STEP.zoom);
      else if (key === '0') setChosen(null);
    },
  };
}
