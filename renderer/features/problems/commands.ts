import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { showPanel } from '../../kernel/panel.ts';
import { canToggle, dismiss, listedGroups, visitedProblem, visitNextProblem, visitProblem } from './actions.ts';
import { listingOf, problemsIn } from './listing.ts';
import { problemsPanel } from './ProblemsPanel.tsx';
import { problemsView } from './view.ts';

/** The one that the panel shows as chosen, if it can be dismissed. */
function chosenProblem(editor: Editor) {
  const isListed = editor.view.getState().tabs.dock === 'problems' && !problemsView(editor).getState().showsDismissed;
  const problem = isListed ? visitedProblem(editor) : undefined;
  return problem && canToggle(editor, problem) ? problem : undefined;
}

function dismissAndGoOn(editor: Editor): void {
  const problem = chosenProblem(editor);
  if (!problem) return;
  const index = problemsIn(listedGroups(editor)).indexOf(problem);
  dismiss(editor, [problem]);
  const rest = problemsIn(listedGroups(editor));
  if (rest.length) visitProblem(editor, rest[index % rest.length]);
}

export const problemCommands = menuSection('Navigation', 30, [
  {
    id: 'problems.next',
    label: 'Next problem',
    keys: ['F4'],
    enabled: (editor) => listingOf(editor).open.length > 0,
    run(editor) {
      showPanel(editor, problemsPanel);
      problemsView(editor).setState({ showsDismissed: false });
      visitNextProblem(editor);
    },
  },
  {
    id: 'problems.dismiss',
    label: 'Dismiss problem and go to the next',
    keys: ['Shift+F4'],
    enabled: (editor) => !!chosenProblem(editor),
    run: dismissAndGoOn,
  },
]);
