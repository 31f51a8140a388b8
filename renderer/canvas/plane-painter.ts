import { type Box, boxesOverlap, growBox, intersectBoxes, joinBoxes } from '../../core/geometry/box.ts';
import { sameItems } from '../../core/same-items.ts';
import type { Editor } from '../kernel/editor.ts';
import type { Frame } from '../kernel/overlays/frame.ts';
import { isShown, type Overlay, type Painter } from '../kernel/overlays/overlay.ts';
import { onScreen } from './picture-slots.ts';

/** Device pixels by which smoothing and rounding may carry a change past its box. */
const BLEED = 2;

/** A plain function cannot report what changed, so any change of its inputs redraws the whole view. */
function painterOf(overlay: Overlay, editor: Editor): Painter {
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

function clearAndClip(frame: Frame, damage: Box): void {
  const { context, origin, scale } = frame;
  const [x, y, width, height] = onScreen(frame, damage);
  context.resetTransform();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  if (width >= context.canvas.width && height >= context.canvas.height) context.clearRect(x, y, width, height);
  else {
    // After a clearRect of any size, Chromium composites the whole canvas again.
    Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: '#000' });
    context.fillRect(x, y, width, height);
    context.globalCompositeOperation = 'source-over';
  }
  context.setTransform(scale, 0, 0, scale, origin.x, origin.y);
}

/**
 * Returns the function that draws one canvas's overlays. It redraws only the box around what has changed.
 * Without a GPU, redrawing a whole canvas takes longer than the rebake that a stroke causes.
 */
export function planePainter(editor: Editor, overlays: readonly Overlay[]): (frame: Frame) => void {
  const layers = overlays.map((overlay) => ({ overlay, painter: painterOf(overlay, editor) }));
  let drawnView: readonly unknown[] = [];
  return (frame) => {
    const { context, box, origin, scale, pixel, theme } = frame;
    const shown = layers.filter(({ overlay }) => isShown(overlay, editor.view.getState()));
    const view = [context.canvas.width, context.canvas.height, origin.x, origin.y, scale, pixel, theme, ...shown];
    const changes = shown.flatMap(({ painter }) => painter.refresh(frame)).filter((part) => boxesOverlap(part, box));
    if (!sameItems(view, drawnView)) changes.push(box);
    drawnView = view;
    if (!changes.length) return;

    const damage = intersectBoxes(growBox(changes.reduce(joinBoxes), BLEED / scale), box);
    clearAndClip(frame, damage);
    for (const { painter } of shown) {
      context.save();
      painter.paint(frame, damage);
      context.restore();
    }
  };
}
