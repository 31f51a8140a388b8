import { currentScene } from '../../document/current.ts';
import type { Editor } from '../../editor/editor.ts';
import { routeFailure } from '../../panels/navigation/route-failure.ts';
import { drawCallout, drawFaultMark } from '../callout.ts';
import { drawOutline } from '../drawing.ts';
import type { Overlay } from '../overlay.ts';

/** Marks where the previewed route fails, and says why. */
export const routeFailureOverlay: Overlay = {
  id: 'routeFailure',
  plane: 'live',
  inputs: (editor) => [routeFailure(editor)],
  painter: (editor) => (frame) => {
    const failure = routeFailure(editor);
    if (!failure) return;
    const color = frame.theme.danger;
    if (failure.cause === 'gap') {
      const body = { points: [failure], closed: false, radius: failure.needed / 2 };
      drawOutline(frame, body, { color, fill: 0.3, dashed: true });
    }
    drawFaultMark(frame, failure, color);
    drawCallout(frame, failure, failure.message, color);
  },
};

/** Past this many, marks would hide the map that they are about. */
const MOST_MARKS = 300;

function shownProblems(editor: Editor) {
  const isOpen = editor.view.getState().tabs.dock === 'problems';
  return isOpen ? editor.problems.getState().byScene.get(currentScene(editor).id) : undefined;
}

/** Marks the scene's problems while their panel is open. */
export const problemsOverlay: Overlay = {
  id: 'problems',
  plane: 'live',
  inputs: (editor) => [shownProblems(editor), editor.problems.getState().visited],
  painter: (editor) => (frame) => {
    const problems = shownProblems(editor) ?? [];
    const { visited } = editor.problems.getState();
    const colors = { error: frame.theme.danger, warning: frame.theme.door };
    const chosen = problems.find(
      ({ x, y, message }) => message === visited?.message && x === visited.x && y === visited.y,
    );
    for (const problem of problems.slice(0, MOST_MARKS).reverse())
      drawFaultMark(frame, problem, colors[problem.severity]);
    if (!chosen) return;
    drawFaultMark(frame, chosen, colors[chosen.severity]);
    drawCallout(frame, chosen, chosen.message, colors[chosen.severity]);
  },
};
