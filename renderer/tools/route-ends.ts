// The ends of the previewed route can be dragged whatever tool is in hand.
import { distance, type Point } from '../../core/geometry/point.ts';
import type { Workbench } from '../document/current.ts';
import { DRAG_PIXELS, REACH_PIXELS, type ToolPointer, type ToolState } from './tool.ts';

export type RouteEnd = 'start' | 'goal';

export function routeEndAt({ view }: Workbench, { at, pixel }: ToolPointer): RouteEnd | null {
  const { route } = view.getState();
  const reaches = (end: Point | null | undefined) => end && distance(end, at) <= REACH_PIXELS * pixel;
  if (reaches(route?.goal)) return 'goal';
  return reaches(route?.start) ? 'start' : null;
}

export function moveRouteEnd({ view }: Workbench, end: RouteEnd, to: Point): undefined {
  view.setState(({ route }) => ({ route: route && { ...route, [end]: to } }));
}

/** Drags an end, then goes back to `resting`. A mere click on an end is passed on to the tool. */
export function grabRouteEnd(bench: Workbench, end: RouteEnd, press: ToolPointer, resting: ToolState): ToolState {
  const { route } = bench.view.getState();
  let dragged = false;
  return {
    hint: `Release to put the route's ${end} here. Esc puts it back.`,
    cursor: 'grabbing',
    busy: true,
    move({ at, pixel }) {
      dragged ||= distance(at, press.at) > DRAG_PIXELS * pixel;
      return dragged ? moveRouteEnd(bench, end, at) : undefined;
    },
    up(release) {
      if (dragged) return resting;
      const pressed = resting.down?.(press) ?? resting;
      return pressed.up?.(release) ?? pressed;
    },
    keys: {
      Escape() {
        bench.view.setState({ route });
        return resting;
      },
    },
  };
}
