import type { Point } from '../../../core/geometry/point.ts';
import { type CellRun, clipRuns, floodRuns, rangeRuns, withPainting } from '../../../core/scene/cell-runs.ts';
import { newTileLayer } from '../../../core/scene/defaults.ts';
import { withField } from '../../../core/scene/edits/everywhere.ts';
import { cellsInScene } from '../../../core/scene/edits/tiles.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { currentScene, editScene, type Workbench } from '../../document/current.ts';
import { cellOrigin } from '../tile-grid.ts';
import { tileInSight } from '../tile-in-sight.ts';
import type { ToolPointer, ToolState } from '../tool.ts';
import { currentAreaType } from './roles.ts';

/** The cells of the scene's own grid on which areas can be laid. */
export const areaCells = (scene: Scene) => cellsInScene(scene, { layer: newTileLayer(0, ''), offset: { x: 0, y: 0 } });

/** The scene's cells whose middles lie on the joined patch of the tile that is seen at the point. */
function patchAt(scene: Scene, at: Point): CellRun[] {
  const seen = tileInSight(scene, at);
  if (!seen) return [];
  const { placed, grid } = seen;
  const patch = floodRuns(placed.layer.cells, cellsInScene(scene, placed), seen.column, seen.row);
  const nearestCorner = (column: number, row: number) => {
    const { x, y } = cellOrigin(grid, { column, row });
    return [Math.round(x / scene.tileWidth), Math.round(y / scene.tileHeight)];
  };
  const runs = patch.flatMap((run) => {
    const [[left, top], [right, bottom]] = [nearestCorner(run.left, run.row), nearestCorner(run.right, run.row + 1)];
    return rangeRuns({ left, top, right, bottom });
  });
  return clipRuns(runs, areaCells(scene));
}

/** Marks a pond or a road in one click, by the art that is already there. `pick` serves the right button. */
export function areaFill(bench: Workbench, pick: (press: ToolPointer) => undefined): ToolState {
  function fill({ at, alt }: ToolPointer): undefined {
    const runs = patchAt(currentScene(bench), at);
    const value = alt ? 0 : currentAreaType(bench).id;
    if (!runs.length) bench.notices.show('warning', 'There is no tile here', ['The fill follows the tiles in view.']);
    editScene(bench, value ? 'Fill area' : 'Erase area', (scene) =>
      withField(scene, 'paintedAreas', withPainting(scene.paintedAreas, { runs, valueAt: () => value })),
    );
  }
  return {
    hint: 'Click a tile to give the area type to all the joined cells that hold it, or with Alt to erase there.',
    down: (press) => (press.button === 'right' ? pick(press) : fill(press)),
  };
}
