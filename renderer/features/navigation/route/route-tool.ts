import { distance } from '../../../../core/geometry/point.ts';
import { DRAG_PIXELS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentAgent, type Workbench } from '../../../kernel/view/current.ts';
import { navigationView } from '../view.ts';
import { moveRouteEnd } from './route-ends.ts';

/** Sets the start and goal of the previewed route. */
export function routeTool(bench: Workbench): ToolState {
  const clear = (): ToolState => {
    navigationView(bench).setState({ route: null });
    return resting;
  };

  const body = (pointer: ToolPointer | null): Mark[] => {
    const radius = currentAgent(bench)?.radius;
    if (!pointer || !radius) return [];
    return [{ kind: 'outline', outline: { points: [pointer.at], closed: false, radius }, tone: 'route', dashed: true }];
  };

  const resting: ToolState = {
    hint: 'Click where the route starts. Drag either end to move it. Esc clears it.',
    down({ at, button }) {
      if (button === 'right') return clear();
      navigationView(bench).setState({ route: { start: at, goal: null } });
      return seekingGoal;
    },
    keys: { Escape: clear },
    preview: body,
  };

  const seekingGoal: ToolState = {
    hint: 'Click where the route ends. Esc cancels.',
    busy: true,
    move: ({ at }) => moveRouteEnd(bench, 'goal', at),
    down: ({ button }) => (button === 'right' ? clear() : undefined),
    up({ at, pixel }) {
      const start = navigationView(bench).getState().route?.start;
      if (start && distance(start, at) <= DRAG_PIXELS * pixel) return undefined;
      moveRouteEnd(bench, 'goal', at);
      return resting;
    },
    keys: { Escape: clear },
  };

  return resting;
}
