import { cellAt } from '../../../../core/scene/cells.ts';
import { paintingOf } from '../../../../core/scene/edits/tiles.ts';
import { layersOfKind, type PlacedLayer, type TileLayer } from '../../../../core/scene/layers.ts';
import { cellSizeOf } from '../../../../core/scene/placement.ts';
import { MARK_STEPS, marksOf, USED_MARKS } from '../../../../core/scene/terrain/marks.ts';
import { paintTerrain, type Spot } from '../../../../core/scene/terrain/paint-terrain.ts';
import { tileChooser } from '../../../../core/scene/terrain/tile-chooser.ts';
import type { TerrainSet } from '../../../../core/scene/tilesets.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { chooseLayer, currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { currentTerrain, type ListedTerrain, listTerrains } from '../terrains.ts';
import { tileView } from '../view.ts';
import { TILE_LAYER } from './paint-target.ts';
import { type Brush, beginStroke, brushMarks } from './stroke.ts';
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

function warnOfNothingToErase(editor: EditorStores, terrain: string): void {
  const layer = targetLayer(editor, 'tiles')?.layer.name;
  editor.notices.show('warning', `There is no "${terrain}" here on the layer "${layer}"`, [
    'Right-click the map to choose the terrain and its layer.',
  ]);
}

function terrainBrush(editor: EditorStores, { tileset, set, choice, name }: ListedTerrain, erasing: boolean): Brush {
  const grid = targetGrid(editor);
  const chooser = tileChooser(tileset, set, editor.document.getState().revision);
  const { size } = tileView(editor).getState().tileOptions;
  const paint = (spots: Spot[]) =>
    paintingOf(paintTerrain({ ...targetCells(editor), chooser }, spots, choice.terrain, erasing));
  const look = {
    label: erasing ? 'Erase terrain' : 'Paint terrain',
    tone: erasing ? 'danger' : 'accent',
    target: TILE_LAYER,
    onMiss: () => erasing && warnOfNothingToErase(editor, name),
  } as const;
  if (set.kind !== 'edge')
    return { ...look, between: (from, to) => paint(spotsCovered(grid, from, to, set.kind === 'corner', size)) };
  return {
    ...look,
    between: (from, to) => paint(edgesCrossed(grid, from, to)),
    dab: (pointer) => paint([nearestEdge(grid, pointer)]),
  };
}

function terrainAt(editor: EditorStores, { layer, offset }: PlacedLayer<TileLayer>, pointer: ToolPointer) {
  const grid = { offset, cell: cellSizeOf(currentScene(editor), layer) };
  const { column, row } = cellUnder(grid, pointer.at);
  const tile = cellAt(layer.cells, column, row);
  return listTerrains(currentProject(editor).tilesets).find(({ tileset, set, choice }) => {
    const marks = marksOf(tileset.id, set, tile);
    const nearestFirst = marksByNearness(grid, pointer, set.kind).map((at) => marks?.[at]);
    return nearestFirst.find(Boolean) === choice.terrain;
  });
}

/** If the chosen layer has no terrain there, takes the topmost in view and chooses its layer. */
function pickTerrain(editor: EditorStores, pointer: ToolPointer): undefined {
  const shown = layersOfKind(currentScene(editor).layers, 'tiles').filter(({ visible }) => visible);
  for (const placed of [targetLayer(editor, 'tiles'), ...shown.reverse()]) {
    const found = placed && terrainAt(editor, placed, pointer);
    if (!found) continue;
    chooseLayer(editor, placed.layer.id);
    tileView(editor).setState({ terrain: found.choice });
    return;
  }
}

export function terrainBrushTool(editor: EditorStores): ToolState {
  const idle: ToolState = {
    hint: 'Drag to paint terrain, with Shift for a line and Ctrl to erase. Right-click picks a terrain from the map.',
    down(press) {
      if (press.button === 'right') return pickTerrain(editor, press);
      const terrain = currentTerrain(editor);
      if (terrain && Object.values(terrain.set.tiles).some((marks) => marks.includes(terrain.choice.terrain)))
        return beginStroke(editor, press, terrainBrush(editor, terrain, press.ctrl), idle);
      const title = terrain ? `No tile is marked as "${terrain.name}"` : 'There are no terrains';
      const first = currentProject(editor).tilesets.length ? 'Mark' : 'Add a tileset, then mark';
      editor.notices.show('warning', title, [`${first} its tiles with Edit terrains, above the map.`]);
      return undefined;
    },
    preview(pointer) {
      const terrain = currentTerrain(editor);
      return pointer && terrain ? brushMarks(editor, terrainBrush(editor, terrain, pointer.ctrl), pointer) : [];
    },
  };
  return idle;
}
