// The ends of the previewed route can be dragged with any tool.
import { distance, type Point } from '../../../../core/geometry/point.ts';
import {
  DRAG_PIXELS,
  type MapHandle,
  REACH_PIXELS,
  type ToolPointer,
  type ToolState,
} from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';

export type RouteEnd = 'start' | 'goal';

function routeEndAt(editor: EditorStores, { at, pixel }: ToolPointer): RouteEnd | null {
  const { route } = navigationView(editor).getState();
  const reaches = (end: Point | null | undefined) => end && distance(end, at) <= REACH_PIXELS * pixel;
  if (reaches(route?.goal)) return 'goal';
  return reaches(route?.start) ? 'start' : null;
}

export function moveRouteEnd(editor: EditorStores, end: RouteEnd, to: Point): undefined {
  navigationView(editor).setState(({ route }) => ({ route: route && { ...route, [end]: to } }));
}

/** Drags an end, then returns to `idle`. A click without a drag is passed on to the tool. */
function grabRouteEnd(editor: EditorStores, end: RouteEnd, press: ToolPointer, idle: ToolState): ToolState {
  const { route } = navigationView(editor).getState();
  let dragged = false;
  return {
    hint: `Release to put the route's ${end} here. Esc puts it back.`,
    cursor: 'grabbing',
    busy: true,
    move({ at, pixel }) {
      dragged ||= distance(at, press.at) > DRAG_PIXELS * pixel;
      return dragged ? moveRouteEnd(editor, end, at) : undefined;
    },
    up(release) {
      if (dragged) return idle;
      const pressed = idle.down?.(press) ?? idle;
      return pressed.up?.(release) ?? pressed;
    },
    keys: {
      Escape() {
        navigationView(editor).setState({ route });
        return idle;
      },
    },
  };
}

export const routeEndHandle: MapHandle = (editor, pointer) => {
  const end = routeEndAt(editor, pointer);
  return end && ((idle) => grabRouteEnd(editor, end, pointer, idle));
};
