// Undo and Redo of a move take the selection along.
import { currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { selectionView } from './view.ts';

/** Each holds a copy of what was moved, so they are fewer than the undo steps. */
const MAX_MOVES = 200;

/** The selection at this point of the history. */
export function selectionNow(editor: EditorStores) {
  return { revision: editor.document.getState().revision, selection: selectionView(editor).getState().selection };
}

type Snapshot = ReturnType<typeof selectionNow>;

const history = defineViewSlice<{ moves: { sceneId: number; before: Snapshot; after: Snapshot }[] }>(
  { moves: [] },
  { withProject: ['moves'] },
);

export function recordMove(editor: EditorStores, before: Snapshot): void {
  const move = { sceneId: currentScene(editor).id, before, after: selectionNow(editor) };
  history(editor).setState(({ moves }) => ({ moves: [...moves.slice(1 - MAX_MOVES), move] }));
}

export function followMoves(editor: EditorStores): void {
  editor.document.subscribe(({ revision: to }, { revision: from }) => {
    if (from === to) return;
    for (const { sceneId, before, after } of history(editor).getState().moves) {
      if (sceneId !== currentScene(editor).id) continue;
      if (after.revision === from && before.revision === to)
        selectionView(editor).setState({ selection: before.selection });
      if (before.revision === from && after.revision === to)
        selectionView(editor).setState({ selection: after.selection });
    }
  });
}
