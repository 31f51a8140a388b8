import Konva from 'konva';
import { boxesOverlap, growBox, intersectBoxes, joinBoxes } from '../../core/geometry/box.ts';
import { sameItems } from '../../core/same-items.ts';
import type { Editor } from '../kernel/editor.ts';
import { type Frame, mapView } from '../kernel/overlays/frame.ts';
import { isShown, type NodePainter, type Overlay, type Painter } from '../kernel/overlays/overlay.ts';
import type { CanvasTheme } from '../kernel/overlays/theme.ts';
import { currentCamera } from './camera.ts';
import { onScreen } from './picture-slots.ts';

/** Device pixels by which smoothing and rounding may carry a change past its box. */
const BLEED = 2;

/** A plain function cannot report what changed, so any change of its inputs redraws the whole view. */
function painterOf(overlay: Overlay, editor: Editor): Painter | NodePainter {
  const paint = overlay.painter(editor);
  if (typeof paint !== 'function') return paint;
  let drawn: readonly unknown[] = [];
  let isAnimated = false;
  return {
    refresh({ box }) {
      const inputs = overlay.inputs?.(editor) ?? [];
      const changed = isAnimated || !sameItems(inputs, drawn);
      [drawn, isAnimated] = [inputs, false];
      return changed ? [box] : [];
    },
    paint(frame) {
      const requestRedraw = () => {
        isAnimated = true;
        frame.requestRedraw();
      };
      paint({ ...frame, requestRedraw });
    },
  };
}

/** Clears a box of device pixels. */
function erase(context: CanvasRenderingContext2D, [x, y, width, height]: ReturnType<typeof onScreen>): void {
  context.resetTransform();
  if (width >= context.canvas.width && height >= context.canvas.height) context.clearRect(x, y, width, height);
  else {
    // After a clearRect of any size, Chromium composites the whole canvas again.
    Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: '#000' });
    context.fillRect(x, y, width, height);
  }
}

/**
 * Adds a node for each overlay to the layer, and keeps the layer drawn. Returns a function that removes them.
 * Only the box around what has changed is redrawn. Without a GPU, redrawing a whole canvas takes longer than the
 * rebake that a stroke causes.
 */
export function paintPlane(
  layer: Konva.Layer,
  editor: Editor,
  overlays: readonly Overlay[],
  theme: CanvasTheme,
): () => void {
  // Painters share their code with offscreen canvases, so they take the browser's context and not Konva's wrapper.
  const context = layer.getNativeCanvasElement().getContext('2d');
  if (!context) throw new Error('The browser has no memory left for a canvas.');
  const requestRedraw = () => void layer.batchDraw();
  const currentFrame = (): Frame => {
    const view = mapView(currentCamera(editor), editor.view.getState().viewport, layer.getCanvas().getPixelRatio());
    return { ...view, context, theme, requestRedraw };
  };
  let frame = currentFrame();
  let damage = frame.box;
  let drawnView: readonly unknown[] = [];

  const shapeOf = (painter: Painter) =>
    new Konva.Shape({
      sceneFunc() {
        context.setTransform(frame.scale, 0, 0, frame.scale, frame.origin.x, frame.origin.y);
        painter.paint(frame, damage);
      },
    });
  const entries = overlays.map((overlay) => {
    const painter = painterOf(overlay, editor);
    const node: Konva.Group | Konva.Shape = 'node' in painter ? painter.node : shapeOf(painter);
    return { overlay, painter, node: node.name(overlay.id) };
  });
  const clipped = new Konva.Group({
    clipFunc(path) {
      // The clip is in whole device pixels, or its smoothed edge would leave a seam.
      path.save();
      path.setTransform(1, 0, 0, 1, 0, 0);
      path.rect(...onScreen(frame, damage));
      path.restore();
    },
  });
  const eraser = new Konva.Shape({ sceneFunc: () => erase(context, onScreen(frame, damage)) });
  clipped.add(eraser, ...entries.map(({ node }) => node));

  function findDamage(): void {
    frame = currentFrame();
    const { context, box, origin, scale, pixel } = frame;
    for (const { overlay, node } of entries) node.visible(isShown(overlay, editor.view.getState()));
    const shown = entries.filter(({ node }) => node.visible());
    const view = [context.canvas.width, context.canvas.height, origin.x, origin.y, scale, pixel, ...shown];
    const changes = shown.flatMap(({ painter }) => painter.refresh(frame)).filter((part) => boxesOverlap(part, box));
    if (!sameItems(view, drawnView)) changes.push(box);
    drawnView = view;
    clipped.visible(changes.length > 0);
    if (changes.length) damage = intersectBoxes(growBox(changes.reduce(joinBoxes), BLEED / scale), box);
  }

  layer.on('beforeDraw', findDamage).add(clipped);
  const unsubscribe = editor.subscribe(requestRedraw);
  return () => {
    unsubscribe();
    for (const { painter } of entries) painter.dispose?.();
    layer.off('beforeDraw', findDamage);
    clipped.destroy();
  };
}
