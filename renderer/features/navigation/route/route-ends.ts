// The ends of the previewed route can be dragged with any tool.
import { distance, type Point } from '../../../../core/geometry/point.ts';
import {
  DRAG_PIXELS,
  type MapHandle,
  REACH_PIXELS,
  type ToolPointer,
  type ToolState,
} from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';

export type RouteEnd = 'start' | 'goal';

function routeEndAt(bench: Workbench, { at, pixel }: ToolPointer): RouteEnd | null {
  const { route } = navigationView(bench).getState();
  const reaches = (end: Point | null | undefined) => end && distance(end, at) <= REACH_PIXELS * pixel;
  if (reaches(route?.goal)) return 'goal';
  return reaches(route?.start) ? 'start' : null;
}

export function moveRouteEnd(bench: Workbench, end: RouteEnd, to: Point): undefined {
  navigationView(bench).setState(({ route }) => ({ route: route && { ...route, [end]: to } }));
}

/** Drags an end, then returns to `idle`. A click without a drag is passed on to the tool. */
function grabRouteEnd(bench: Workbench, end: RouteEnd, press: ToolPointer, resting: ToolState): ToolState {
  const { route } = navigationView(bench).getState();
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
        navigationView(bench).setState({ route });
        return resting;
      },
    },
  };
}

export const routeEndHandle: MapHandle = (bench, pointer) => {
  const end = routeEndAt(bench, pointer);
  return end && ((resting) => grabRouteEnd(bench, end, pointer, resting));
};
