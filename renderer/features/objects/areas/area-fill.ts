import type { Point } from '../../../../core/geometry/point.ts';
import { type CellRun, floodRuns, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import { cellsInScene } from '../../../../core/scene/edits/tiles.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { cellOrigin, floodPreview, paintOnce, topTileAt } from '../../tiles/index.ts';
import { currentAreaType } from '../tools/roles.ts';
import { PAINTED_AREAS } from './painted-areas.ts';

/** Flood-fills the visible tile at the point. Returns the scene's cells whose centres are inside the fill. */
function patchAt(scene: Scene, at: Point, flood: typeof floodRuns): CellRun[] {
  const seen = topTileAt(scene, at);
  if (!seen) return [];
  const { placed, grid } = seen;
  const patch = flood(placed.layer.cells, cellsInScene(scene, placed), seen.column, seen.row);
  const nearestCorner = (column: number, row: number) => {
    const { x, y } = cellOrigin(grid, { column, row });
    return [Math.round(x / scene.tileWidth), Math.round(y / scene.tileHeight)];
  };
  return patch.flatMap((run) => {
    const [[left, top], [right, bottom]] = [nearestCorner(run.left, run.row), nearestCorner(run.right, run.row + 1)];
    return rangeRuns({ left, top, right, bottom });
  });
}

/** Marks a pond or a road in one click, by flood-filling its tiles. `pick` handles the right button. */
export function areaFill(editor: EditorStores, pick: (press: ToolPointer) => undefined): ToolState {
  const previewRuns = floodPreview();
  const fillAt = ({ at, alt }: ToolPointer, flood: typeof floodRuns) => {
    const value = alt ? 0 : currentAreaType(editor).id;
    return { runs: patchAt(currentScene(editor), at, flood), valueAt: () => value };
  };

  function fill(press: ToolPointer): undefined {
    const painting = fillAt(press, floodRuns);
    if (painting.runs.length) paintOnce(editor, press.alt ? 'Erase area' : 'Fill area', [painting], PAINTED_AREAS);
    else editor.notices.show('warning', 'There is no tile here', ['The fill follows the tiles in view.']);
  }

  return {
    hint: 'Click a tile to give the area type to all the joined cells that hold it, or with Alt to erase there.',
    down: (press) => (press.button === 'right' ? pick(press) : fill(press)),
    preview: (pointer) =>
      pointer ? PAINTED_AREAS.ghost(editor, fillAt(pointer, previewRuns), pointer.alt ? 'danger' : 'accent') : [],
  };
}
