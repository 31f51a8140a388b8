import { drawCallout, drawErrorMarker } from '../../canvas/callout.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { listedGroups } from './actions.ts';
import { isSameProblem, problemsIn } from './listing.ts';
import { problemsOf } from './problems.ts';

/** More markers than this would hide the map. */
const MAX_MARKS = 300;

function shownGroups(editor: Editor) {
  const isOpen = editor.view.getState().tabs.dock === 'problems';
  return isOpen ? listedGroups(editor) : undefined;
}

/** Marks the scene's problems while their panel is open. */
export const problemsOverlay: Overlay = {
  id: 'problems',
  order: 160,
  plane: 'live',
  inputs: (editor) => [shownGroups(editor), currentScene(editor).id, problemsOf(editor).getState().visited],
  painter: (editor) => (frame) => {
    const { id } = currentScene(editor);
    const problems = problemsIn(shownGroups(editor) ?? []).filter(({ sceneId }) => sceneId === id);
    const { visited } = problemsOf(editor).getState();
    const colors = { error: frame.theme.danger, warning: frame.theme.door };
    const chosen = problems.find((problem) => isSameProblem(problem, visited));
    for (const problem of problems.slice(0, MAX_MARKS).reverse())
      drawErrorMarker(frame, problem, colors[problem.severity]);
    if (!chosen) return;
    drawErrorMarker(frame, chosen, colors[chosen.severity]);
    drawCallout(frame, chosen, chosen.message, colors[chosen.severity]);
  },
};
