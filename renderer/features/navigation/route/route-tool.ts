import { distance } from '../../../../core/geometry/point.ts';
import { DRAG_PIXELS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentAgent, type EditorStores } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';
import { moveRouteEnd } from './route-ends.ts';

/** Sets the start and goal of the previewed route. */
export function routeTool(editor: EditorStores): ToolState {
  const clear = (): ToolState => {
    navigationView(editor).setState({ route: null });
    return idle;
  };

  const body = (pointer: ToolPointer | null): Mark[] => {
    const radius = currentAgent(editor)?.radius;
    if (!pointer || !radius) return [];
    return [{ kind: 'outline', outline: { points: [pointer.at], closed: false, radius }, tone: 'route', dashed: true }];
  };

  const idle: ToolState = {
    hint: 'Click where the route starts. Drag either end to move it. Esc clears it.',
    down({ at, button }) {
      if (button === 'right') return clear();
      navigationView(editor).setState({ route: { start: at, goal: null } });
      return seekingGoal;
    },
    keys: { Escape: clear },
    preview: body,
  };

  const seekingGoal: ToolState = {
    hint: 'Click where the route ends. Esc cancels.',
    busy: true,
    move: ({ at }) => moveRouteEnd(editor, 'goal', at),
    down: ({ button }) => (button === 'right' ? clear() : undefined),
    up({ at, pixel }) {
      const start = navigationView(editor).getState().route?.start;
      if (start && distance(start, at) <= DRAG_PIXELS * pixel) return undefined;
      moveRouteEnd(editor, 'goal', at);
      return idle;
    },
    keys: { Escape: clear },
  };

  return idle;
}
