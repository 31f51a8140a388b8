import { distance, type Point } from '../../core/geometry/point.ts';
import type { Workbench } from '../document/current.ts';
import { placeObject } from './place-object.ts';
import { snapped } from './snap.ts';
import { refusesEdits } from './target-layer.ts';
import { DRAG_PIXELS, type Mark, type Next, REACH_PIXELS, type ToolPointer, type ToolState } from './tool.ts';

const LEAST_CORNERS = 3;

const handle = (at: Point, active = false): Mark => ({ kind: 'handle', at, tone: 'collider', active });

export function polygonTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: 'Click to place the first corner of a collider. Ctrl switches snapping.',
    down: (press) =>
      press.button === 'left' && !refusesEdits(bench, 'objects') ? drawing([snapped(bench, press)]) : undefined,
    preview: (pointer) => (pointer ? [handle(snapped(bench, pointer))] : []),
  };

  function drawing(corners: Point[]): ToolState {
    const [first, last] = [corners[0], corners[corners.length - 1]];
    const complete = corners.length >= LEAST_CORNERS;
    const closes = ({ at, pixel }: ToolPointer) => complete && distance(at, first) <= REACH_PIXELS * pixel;

    const finish = (): Next => {
      if (!complete) return undefined;
      const points = corners.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
      const figure = { ...first, rotation: 0, shape: { kind: 'polygon' as const, points } };
      return placeObject(bench, 'Add polygon collider', figure, { kind: 'collider' }) === null ? undefined : resting;
    };

    return {
      hint: complete
        ? 'Click to add corners. Enter finishes, Backspace takes one back, Esc cancels.'
        : 'Click to add corners: a polygon needs three. Esc cancels.',
      busy: true,
      down(press) {
        if (press.button === 'right') return complete ? finish() : resting;
        const corner = snapped(bench, press);
        const repeatsLast = distance(corner, last) <= DRAG_PIXELS * press.pixel;
        return closes(press) || repeatsLast ? finish() : drawing([...corners, corner]);
      },
      keys: { Enter: finish, Backspace: () => (corners.length > 1 ? drawing(corners.slice(0, -1)) : resting) },
      preview(pointer) {
        const closing = pointer !== null && closes(pointer);
        const points = pointer && !closing ? [...corners, snapped(bench, pointer)] : corners;
        return [
          { kind: 'outline', outline: { points, closed: true, radius: 0 }, tone: 'collider' },
          ...points.map((corner, index) => handle(corner, closing && index === 0)),
        ];
      },
    };
  }

  return resting;
}
