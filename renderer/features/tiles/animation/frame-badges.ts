import type { AnimationFrame } from '../../../../core/scene/animation.ts';
import { drawOutline } from '../../../canvas/drawing.ts';
import type { Decorator } from '../palette/draw-palette.ts';

/** In CSS pixels. */
const BADGE = 13;

/** Shows the grid, numbers the tiles that are among the frames, and marks those that have an animation of their own. */
export function frameBadges(frames: readonly AnimationFrame[], animated: readonly number[] = []): Decorator {
  const animatedIds = new Set(animated);
  return (drawing, tileId, { x, y, width, height }) => {
    const { context, theme } = drawing;
    context.strokeStyle = theme.grid;
    context.lineWidth = 1;
    context.strokeRect(x + 0.5, y + 0.5, width, height);
    if (Math.min(width, height) < 1.5 * BADGE) return;
    if (animatedIds.has(tileId)) {
      const [right, bottom] = [x + width - 4, y + height - 4];
      const points = [
        { x: right - 6, y: bottom - 7 },
        { x: right, y: bottom - 3.5 },
        { x: right - 6, y: bottom },
      ];
      drawOutline(drawing, { points, closed: true, radius: 0 }, { color: theme.foreground, fill: 1, width: 0.5 });
    }
    const number = frames.findIndex((frame) => frame.tileId === tileId) + 1;
    if (!number) return;
    context.fillStyle = theme.selection;
    context.fillRect(x, y, BADGE, BADGE);
    Object.assign(context, { font: `600 10px ${theme.font}`, textAlign: 'center', textBaseline: 'middle' });
    context.fillStyle = theme.foreground;
    context.fillText(String(number), x + BADGE / 2, y + BADGE / 2 + 1, BADGE);
  };
}
