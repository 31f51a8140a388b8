import { rangeHolds } from '../../../../core/scene/cell-runs.ts';
import type { CellRange } from '../../../../core/scene/cells.ts';
import { ARROW_STEPS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { stampFrom } from '../stamp.ts';
import { tileView } from '../view.ts';
import {
  cellUnder,
  paintingMark,
  rangeBetween,
  rangeMark,
  sameCell,
  sizeMark,
  targetCells,
  targetGrid,
} from './tile-grid.ts';
import { inScene, landing, laying, putDown, selectedRange } from './tile-selection.ts';

export function selectTilesTool(bench: Workbench): ToolState {
  const under = ({ at }: ToolPointer) => cellUnder(targetGrid(bench), at);
  const select = (tileSelection: CellRange | null): undefined => void tileView(bench).setState({ tileSelection });
  const antsRound = (range: CellRange | null): Mark[] =>
    range ? [{ ...rangeMark(targetGrid(bench), range, 'accent'), dashed: true }] : [];

  function grabbed(pointer: ToolPointer): CellRange | null {
    const range = selectedRange(bench);
    const { column, row } = under(pointer);
    return range && rangeHolds(range, column, row) ? range : null;
  }

  function nudge([across, down]: readonly number[]): undefined {
    const range = selectedRange(bench);
    if (!range) return;
    const stamp = stampFrom(targetCells(bench).cells, range);
    const to = landing(bench, stamp, range.left + across, range.top + down);
    if (to.left !== range.left || to.top !== range.top) putDown(bench, 'Move tiles', stamp, to, range);
  }

  const resting: ToolState = {
    hint: 'Drag to select tiles. Drag the selection to move it, with Ctrl to copy it.',
    down(press) {
      if (press.button === 'right') return select(null);
      const range = grabbed(press);
      return range ? moving(press, range) : boxing(press);
    },
    move: (pointer) => (grabbed(pointer) ? overSelection : resting),
    keys: {
      ...Object.fromEntries(Object.entries(ARROW_STEPS).map(([key, step]) => [key, () => nudge(step)])),
      Escape: () => select(null) ?? resting,
    },
    preview: () => antsRound(selectedRange(bench)),
  };
  const overSelection: ToolState = { ...resting, cursor: 'move' };

  function boxing(press: ToolPointer): ToolState {
    const rangeTo = (pointer: ToolPointer) => inScene(bench, rangeBetween(under(press), under(pointer)));
    return {
      hint: 'Release to select these tiles.',
      busy: true,
      up(release) {
        const dismisses = selectedRange(bench) && sameCell(under(press), under(release));
        return select(dismisses ? null : rangeTo(release)) ?? resting;
      },
      preview(pointer) {
        const range = rangeTo(pointer ?? press);
        return range ? [...antsRound(range), sizeMark(targetGrid(bench), range)] : [];
      },
    };
  }

  function moving(press: ToolPointer, source: CellRange): ToolState {
    const stamp = stampFrom(targetCells(bench).cells, source);
    const rangeTo = (pointer: ToolPointer) => {
      const [from, to] = [under(press), under(pointer)];
      return landing(bench, stamp, source.left + to.column - from.column, source.top + to.row - from.row);
    };
    return {
      hint: 'Release to put the tiles here. Ctrl leaves a copy behind, Esc cancels.',
      cursor: 'move',
      busy: true,
      up(release) {
        const range = rangeTo(release);
        const moved = range.left !== source.left || range.top !== source.top;
        if (moved)
          putDown(bench, release.ctrl ? 'Copy tiles' : 'Move tiles', stamp, range, release.ctrl ? null : source);
        return overSelection;
      },
      preview: (pointer) => [
        ...antsRound(source),
        paintingMark(targetGrid(bench), laying(stamp, rangeTo(pointer ?? press))),
      ],
    };
  }

  return resting;
}
