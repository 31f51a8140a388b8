import { cellAt } from '../../../../core/scene/cells.ts';
import { paintingOf } from '../../../../core/scene/edits/tiles.ts';
import { MARK_STEPS, marksOf, USED_MARKS } from '../../../../core/scene/terrain/marks.ts';
import { paintTerrain, type Spot } from '../../../../core/scene/terrain/paint-terrain.ts';
import { tileChooser } from '../../../../core/scene/terrain/tile-chooser.ts';
import type { TerrainSet } from '../../../../core/scene/tilesets.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, type Workbench } from '../../../kernel/view/current.ts';
import { currentTerrain, type ListedTerrain, listTerrains } from '../terrains.ts';
import { tileView } from '../view.ts';
import { TILE_LAYER } from './paint-target.ts';
import { beginStroke, type Nib, nibMarks } from './stroke.ts';
import { type Cell, cellsAlong, cellUnder, rangeAround, type TileGrid, targetCells, targetGrid } from './tile-grid.ts';

/** Each cell shares a side with the last, since terrain does not join across a corner. */
function joinedCells(from: Cell, to: Cell): Cell[] {
  return cellsAlong(from, to).flatMap((cell, index, cells) => {
    const last = cells[index - 1] ?? cell;
    return last.column !== cell.column && last.row !== cell.row
      ? [{ column: cell.column, row: last.row }, cell]
      : [cell];
  });
}

/** The marks of the cell under the pointer, nearest first. */
function marksByNearness(grid: TileGrid, { at }: ToolPointer, kind: TerrainSet['kind']): number[] {
  const { column, row } = cellUnder(grid, at);
  const x = 2 * ((at.x - grid.offset.x) / grid.cell.width - column) - 1;
  const y = 2 * ((at.y - grid.offset.y) / grid.cell.height - row) - 1;
  const away = (mark: number) => Math.hypot(MARK_STEPS[mark][0] - x, MARK_STEPS[mark][1] - y);
  return USED_MARKS[kind].toSorted((a, b) => away(a) - away(b));
}

function nearestEdge(grid: TileGrid, pointer: ToolPointer): Spot {
  const { column, row } = cellUnder(grid, pointer.at);
  const [x, y] = MARK_STEPS[marksByNearness(grid, pointer, 'edge')[0]];
  return { x: 2 * column + 1 + x, y: 2 * row + 1 + y };
}

/** An edge set draws a path through the sides that the pointer crosses. */
function edgesCrossed(grid: TileGrid, from: ToolPointer, to: ToolPointer): Spot[] {
  const cells = joinedCells(cellUnder(grid, from.at), cellUnder(grid, to.at));
  return cells
    .slice(1)
    .map(({ column, row }, index) => ({ x: column + cells[index].column + 1, y: row + cells[index].row + 1 }));
}

/** A corner set is drawn on the corners of cells, and a mixed set on their middles. */
function spotsCovered(grid: TileGrid, from: ToolPointer, to: ToolPointer, onCorners: boolean, size: number): Spot[] {
  const shift = onCorners ? 0.5 : 0;
  const under = ({ at }: ToolPointer) =>
    cellUnder(grid, { x: at.x + shift * grid.cell.width, y: at.y + shift * grid.cell.height });
  const spots = new Map<string, Spot>();
  for (const cell of joinedCells(under(from), under(to))) {
    const { left, top, right, bottom } = rangeAround(cell, size);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        spots.set(`${column},${row}`, { x: 2 * (column - shift) + 1, y: 2 * (row - shift) + 1 });
    }
  }
  return [...spots.values()];
}

function terrainNib(bench: Workbench, { tileset, set, choice }: ListedTerrain, erasing: boolean): Nib {
  const grid = targetGrid(bench);
  const chooser = tileChooser(tileset, set, bench.document.getState().revision);
  const { size } = tileView(bench).getState().tileOptions;
  const paint = (spots: Spot[]) =>
    paintingOf(paintTerrain({ ...targetCells(bench), chooser }, spots, choice.terrain, erasing));
  const look = {
    label: erasing ? 'Erase terrain' : 'Paint terrain',
    tone: erasing ? 'danger' : 'accent',
    target: TILE_LAYER,
  } as const;
  if (set.kind !== 'edge')
    return { ...look, between: (from, to) => paint(spotsCovered(grid, from, to, set.kind === 'corner', size)) };
  return {
    ...look,
    between: (from, to) => paint(edgesCrossed(grid, from, to)),
    dab: (pointer) => paint([nearestEdge(grid, pointer)]),
  };
}

function pickTerrain(bench: Workbench, pointer: ToolPointer): undefined {
  const grid = targetGrid(bench);
  const { column, row } = cellUnder(grid, pointer.at);
  const tile = cellAt(targetCells(bench).cells, column, row);
  const found = listTerrains(currentProject(bench).tilesets).find(({ tileset, set, choice }) => {
    const marks = marksOf(tileset.id, set, tile);
    return (
      marksByNearness(grid, pointer, set.kind)
        .map((at) => marks?.[at])
        .find(Boolean) === choice.terrain
    );
  });
  if (found) tileView(bench).setState({ terrain: found.choice });
}

export function terrainBrushTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: 'Drag to paint terrain, with Shift for a line and Ctrl to erase. Right-click picks a terrain from the map.',
    down(press) {
      if (press.button === 'right') return pickTerrain(bench, press);
      const terrain = currentTerrain(bench);
      if (terrain && Object.values(terrain.set.tiles).some((marks) => marks.includes(terrain.choice.terrain)))
        return beginStroke(bench, press, terrainNib(bench, terrain, press.ctrl), resting);
      const title = terrain ? `No tile is marked as "${terrain.name}"` : 'There are no terrains';
      const first = currentProject(bench).tilesets.length ? 'Mark' : 'Add a tileset, then mark';
      bench.notices.show('warning', title, [`${first} its tiles with Edit terrains, above the map.`]);
      return undefined;
    },
    preview(pointer) {
      const terrain = currentTerrain(bench);
      return pointer && terrain ? nibMarks(bench, terrainNib(bench, terrain, pointer.ctrl), pointer) : [];
    },
  };
  return resting;
}
