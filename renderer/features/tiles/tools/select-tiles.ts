import { rangeHolds } from '../../../../core/scene/cell-runs.ts';
import type { CellRange } from '../../../../core/scene/cells.ts';
import { ARROW_STEPS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { tileView } from '../view.ts';
import { cellUnder, paintingMark, rangeBetween, rangeMark, sameCell, sizeMark, targetGrid } from './tile-grid.ts';
import { inScene, placeBlock, rangeInScene, selectedBlock, selectedRange, stampPainting } from './tile-selection.ts';

export function selectTilesTool(editor: EditorStores): ToolState {
  const under = ({ at }: ToolPointer) => cellUnder(targetGrid(editor), at);
  const select = (tileSelection: CellRange | null): undefined => void tileView(editor).setState({ tileSelection });
  const antsRound = (range: CellRange | null): Mark[] =>
    range ? [{ ...rangeMark(targetGrid(editor), range, 'accent'), dashed: true }] : [];

  function grabbed(pointer: ToolPointer): CellRange | null {
    const range = selectedRange(editor);
    const { column, row } = under(pointer);
    return range && rangeHolds(range, column, row) ? range : null;
  }

  function nudge([across, down]: readonly number[]): undefined {
    const range = selectedRange(editor);
    if (!range) return;
    const block = selectedBlock(editor, range);
    const to = rangeInScene(editor, block.stamp, range.left + across, range.top + down);
    if (to.left !== range.left || to.top !== range.top) placeBlock(editor, 'Move tiles', block, to);
  }

  const idle: ToolState = {
    hint: 'Drag to select tiles. Drag the selection to move it, with Ctrl to copy it.',
    down(press) {
      if (press.button === 'right') return select(null);
      const range = grabbed(press);
      return range ? moving(press, range) : boxing(press);
    },
    move: (pointer) => (grabbed(pointer) ? overSelection : idle),
    keys: {
      ...Object.fromEntries(Object.entries(ARROW_STEPS).map(([key, step]) => [key, () => nudge(step)])),
      Escape: () => select(null) ?? idle,
    },
    preview: () => antsRound(selectedRange(editor)),
  };
  const overSelection: ToolState = { ...idle, cursor: 'move' };

  function boxing(press: ToolPointer): ToolState {
    const rangeTo = (pointer: ToolPointer) => inScene(editor, rangeBetween(under(press), under(pointer)));
    return {
      hint: 'Release to select these tiles.',
      busy: true,
      up(release) {
        const dismisses = selectedRange(editor) && sameCell(under(press), under(release));
        return select(dismisses ? null : rangeTo(release)) ?? idle;
      },
      preview(pointer) {
        const range = rangeTo(pointer ?? press);
        return range ? [...antsRound(range), sizeMark(targetGrid(editor), range)] : [];
      },
    };
  }

  function moving(press: ToolPointer, source: CellRange): ToolState {
    const { stamp, lift } = selectedBlock(editor, source);
    const rangeTo = (pointer: ToolPointer) => {
      const [from, to] = [under(press), under(pointer)];
      return rangeInScene(editor, stamp, source.left + to.column - from.column, source.top + to.row - from.row);
    };
    return {
      hint: 'Release to put the tiles here. Ctrl leaves a copy behind, Esc cancels.',
      cursor: 'move',
      busy: true,
      up(release) {
        const range = rangeTo(release);
        const moved = range.left !== source.left || range.top !== source.top;
        if (moved && release.ctrl) placeBlock(editor, 'Copy tiles', { stamp }, range);
        else if (moved) placeBlock(editor, 'Move tiles', { stamp, lift }, range);
        return overSelection;
      },
      preview: (pointer) => [
        ...antsRound(source),
        paintingMark(targetGrid(editor), stampPainting(stamp, rangeTo(pointer ?? press))),
      ],
    };
  }

  return idle;
}
