import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { showPanel } from '../../kernel/panel.ts';
import { allProblems, problemsPanel, visitProblem } from './ProblemsPanel.tsx';
import { problemsOf } from './problems.ts';

function visitNextProblem(editor: Editor): void {
  const found = allProblems(editor);
  const index = found.findIndex(({ problem }) => problem === problemsOf(editor).getState().visited);
  showPanel(editor, problemsPanel);
  visitProblem(editor, found[(index + 1) % found.length]);
}

export const problemCommands = menuSection('Navigation', 30, [
  {
    id: 'problems.next',
    label: 'Next problem',
    keys: ['F4'],
    enabled: (editor) => allProblems(editor).length > 0,
    run: visitNextProblem,
  },
]);
