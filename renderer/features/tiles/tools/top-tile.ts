import type { Point } from '../../../../core/geometry/point.ts';
import { cellAt } from '../../../../core/scene/cells.ts';
import { layersOfKind } from '../../../../core/scene/layers.ts';
import { cellSizeOf } from '../../../../core/scene/placement.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { cellUnder } from './tile-grid.ts';

/** The topmost shown layer that has a tile at the point, with its grid and that tile's cell. */
export function topTileAt(scene: Scene, at: Point) {
  return layersOfKind(scene.layers, 'tiles')
    .map((placed) => {
      const grid = { offset: placed.offset, cell: cellSizeOf(scene, placed.layer) };
      return { placed, grid, ...cellUnder(grid, at) };
    })
    .findLast(({ placed, column, row }) => placed.visible && cellAt(placed.layer.cells, column, row));
}
