import { distance, type Point } from '../../core/geometry/point.ts';
import type { Workbench } from '../document/current.ts';
import { placeObject } from './place-object.ts';
import { snapped } from './snap.ts';
import { refusesEdits } from './target-layer.ts';
import { DRAG_PIXELS, type ToolPointer, type ToolState } from './tool.ts';

/** Draws from the centre out, by a drag or by two clicks. */
export function circleTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: "Drag from a round collider's centre to its edge. Ctrl switches snapping.",
    down: (press) => (press.button === 'left' && !refusesEdits(bench, 'objects') ? sizing(press) : undefined),
    preview: (pointer) => (pointer ? [{ kind: 'handle', at: snapped(bench, pointer), tone: 'collider' }] : []),
  };

  function sizing(press: ToolPointer): ToolState {
    const centre: Point = snapped(bench, press);
    const radiusAt = (pointer: ToolPointer) => Math.round(distance(centre, snapped(bench, pointer)));
    return {
      hint: 'Set the radius. Esc cancels.',
      busy: true,
      down: ({ button }) => (button === 'right' ? resting : undefined),
      up(release) {
        const radius = radiusAt(release);
        if (!radius || distance(press.at, release.at) <= DRAG_PIXELS * release.pixel) return undefined;
        const shape = { kind: 'ellipse' as const, width: 2 * radius, height: 2 * radius };
        const figure = { x: centre.x - radius, y: centre.y - radius, rotation: 0, shape };
        placeObject(bench, 'Add circle collider', figure, { kind: 'collider' });
        return resting;
      },
      preview(pointer) {
        const radius = radiusAt(pointer ?? press);
        return [
          { kind: 'outline', outline: { points: [centre], closed: false, radius }, tone: 'collider' },
          { kind: 'handle', at: centre, tone: 'collider' },
          { kind: 'label', at: { x: centre.x, y: centre.y - radius }, text: `Radius ${radius}` },
        ];
      },
    };
  }

  return resting;
}
