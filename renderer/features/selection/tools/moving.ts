// The states, keys and marks that both select tools share.
import { Placer } from '../../../../core/scene/pieces/placer.ts';
import { holdsPoint } from '../../../../core/scene/pieces/region.ts';
import { ARROW_STEPS, type Mark, type Next, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { pieceGhost } from '../../tiles/index.ts';
import { liftCopy, liftSelection, moveTo, nudgeSelection, selectionLabel, shifted } from '../moves.ts';
import { instanceAt, outlineOfBox, selectedBoxes, selectedPortion, selectionGrid, setSelection } from '../selection.ts';
import { selectionView } from '../view.ts';

export const isOnSelection = (editor: EditorStores, { at }: ToolPointer) =>
  selectedBoxes(editor).some((box) => holdsPoint(box, at));

/** Drags the selection's ghost by whole cells, and moves the selection on release. */
export function movingSelection(editor: EditorStores, press: ToolPointer, idle: ToolState): ToolState {
  const lifted = liftSelection(editor);
  if (!lifted) return idle;
  const { piece, placement } = lifted;
  const { offset, cell } = selectionGrid(editor);
  const steps = (from: number, to: number, start: number, side: number) =>
    Math.floor((to - start) / side) - Math.floor((from - start) / side);
  const placementAt = ({ at }: ToolPointer) =>
    shifted(
      editor,
      lifted,
      steps(press.at.x, at.x, offset.x, cell.width),
      steps(press.at.y, at.y, offset.y, cell.height),
    );
  return {
    hint: 'Release to put it here. Ctrl or Alt leaves a copy behind, Esc cancels.',
    cursor: 'move',
    busy: true,
    up(release) {
      const to = placementAt(release);
      if (to.x === placement.x && to.y === placement.y) return idle;
      if (release.ctrl || release.alt)
        moveTo(editor, selectionLabel(editor, 'Copy'), liftCopy(editor, { piece }, lifted), to);
      else moveTo(editor, selectionLabel(editor, 'Move'), lifted, to);
      return idle;
    },
    preview(pointer) {
      const to = placementAt(pointer ?? press);
      const outline = outlineOfBox(new Placer(piece, currentScene(editor), to).box());
      return [...pieceGhost(editor, piece, to), { kind: 'outline', outline, tone: 'accent' }];
    },
  };
}

/** Empty while nothing is selected, so that commands can use these keys. */
export function moveKeys(editor: EditorStores): Record<string, () => Next> {
  if (!selectedPortion(editor)) return {};
  const arrows = Object.entries(ARROW_STEPS).map(([key, [x, y]]) => [key, () => nudgeSelection(editor, x, y)]);
  return { ...Object.fromEntries(arrows), Escape: () => setSelection(editor, null) };
}

/** Outlines the instance that a click would select. */
export function hoverMarks(editor: EditorStores, pointer: ToolPointer | null): Mark[] {
  const placed = pointer && !isOnSelection(editor, pointer) && instanceAt(editor, pointer.at);
  return placed ? [{ kind: 'outline', outline: outlineOfBox(placed.box), tone: 'accent' }] : [];
}

/** Opens the map's menu on release. */
export function openingMenu(editor: EditorStores, idle: ToolState): ToolState {
  return {
    hint: idle.hint,
    cursor: 'default',
    busy: true,
    up({ at }) {
      selectionView(editor).setState({ menuAt: at });
      return idle;
    },
  };
}
