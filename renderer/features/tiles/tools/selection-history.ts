// Undo and Redo of a move take the selection along with the tiles.
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { defineViewSlice } from '../../../kernel/view/view-slice.ts';
import { tileView } from '../view.ts';

/** Each holds a copy of its block, so they are fewer than the undo steps. */
const MAX_MOVES = 200;

/** The tile selection at this point of the history. */
export function selectionNow(editor: EditorStores) {
  const { tileSelection, floating } = tileView(editor).getState();
  return { revision: editor.document.getState().revision, selection: { tileSelection, floating } };
}

type Snapshot = ReturnType<typeof selectionNow>;

const history = defineViewSlice<{ moves: { sceneId: number; before: Snapshot; after: Snapshot }[] }>(
  { moves: [] },
  { withProject: ['moves'] },
);

export function recordTileMove(editor: EditorStores, before: Snapshot): void {
  const move = { sceneId: currentScene(editor).id, before, after: selectionNow(editor) };
  history(editor).setState(({ moves }) => ({ moves: [...moves.slice(1 - MAX_MOVES), move] }));
}

export function followTileMoves(editor: EditorStores): void {
  editor.document.subscribe(({ revision: to }, { revision: from }) => {
    if (from === to) return;
    for (const { sceneId, before, after } of history(editor).getState().moves) {
      if (sceneId !== currentScene(editor).id) continue;
      if (after.revision === from && before.revision === to) tileView(editor).setState(before.selection);
      if (before.revision === from && after.revision === to) tileView(editor).setState(after.selection);
    }
  });
}
