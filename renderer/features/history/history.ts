import { Redo2, Undo2 } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import { undoOrRedo } from '../../kernel/document/undo-redo.ts';
import type { Editor } from '../../kernel/editor.ts';

const nextStep = ({ document }: Editor, steps: 'undoSteps' | 'redoSteps') =>
  document
    .getState()
    [steps].at(-1)
    ?.label.replace(/^./, (first) => first.toLowerCase());
const isBusy = ({ tools }: Editor) => tools.getState().busy;

export const historyCommands = menuSection('Edit', 10, [
  {
    id: 'edit.undo',
    label: 'Undo',
    detail: (editor) => nextStep(editor, 'undoSteps'),
    icon: Undo2,
    keys: ['Ctrl+Z'],
    duringGesture: true,
    enabled: (editor) => isBusy(editor) || nextStep(editor, 'undoSteps') !== undefined,
    run(editor) {
      // A half-drawn shape is the latest action. Undo takes back its last corner, or cancels it if it has none.
      if (!isBusy(editor)) undoOrRedo(editor, 'undo');
      else if (!editor.tools.key('Backspace')) editor.tools.cancel();
    },
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    detail: (editor) => nextStep(editor, 'redoSteps'),
    icon: Redo2,
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    enabled: (editor) => nextStep(editor, 'redoSteps') !== undefined,
    run: (editor) => undoOrRedo(editor, 'redo'),
  },
]);
