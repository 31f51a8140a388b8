import { floodRuns, type Painting } from '../../../../core/scene/cell-runs.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { floodPreview } from './flood-preview.ts';
import { paintOnce } from './paint-target.ts';
import { currentPattern, pressWithPattern } from './pattern.ts';
import { cellUnder, targetCells, targetGrid } from './tile-grid.ts';

export function floodFillTool(editor: EditorStores): ToolState {
  const previewRuns = floodPreview();

  function fillAt({ at }: ToolPointer, flood: typeof floodRuns): Painting {
    const { column, row } = cellUnder(targetGrid(editor), at);
    const { cells, inside } = targetCells(editor);
    return { runs: flood(cells, inside, column, row), valueAt: currentPattern(editor).from(0, 0) };
  }

  const idle: ToolState = {
    hint: 'Click to fill the joined cells that hold the same tile. Right-click picks tiles from the map.',
    down: (press) =>
      pressWithPattern(editor, press, idle, ({ target }): undefined => {
        const painting = fillAt(press, floodRuns);
        if (painting.runs.length) paintOnce(editor, 'Fill', [painting], target);
      }),
    preview: (pointer) =>
      pointer ? currentPattern(editor).target.ghost(editor, fillAt(pointer, previewRuns), 'accent') : [],
  };
  return idle;
}
