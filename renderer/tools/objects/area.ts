import { type CellChange, cellAt, withCells } from '../../../core/scene/cells.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { currentScene, editScene, type Workbench } from '../../document/current.ts';
import { setObjectOptions } from '../../document/selection.ts';
import { type Cell, cellsAlong, cellUnder, rangeAround, rangeMark, type TileGrid } from '../tile-grid.ts';
import type { ToolPointer, ToolState } from '../tool.ts';
import { areaCells, areaFill } from './area-fill.ts';
import { circleTool } from './circle.ts';
import { objectsUnder } from './pick.ts';
import { polygonTool } from './polygon.ts';
import { rectangleTool } from './rectangle.ts';
import { currentAreaType, ROLES } from './roles.ts';

export const SHAPE_METHODS = { rectangle: rectangleTool, polygon: polygonTool, circle: circleTool };

/** Areas are laid only inside the scene, but can be erased anywhere. */
function paintAreas(scene: Scene, changes: CellChange[]): Scene {
  const { left, top, right, bottom } = areaCells(scene);
  const paintedAreas = withCells(
    scene.paintedAreas,
    changes.filter(
      ({ column, row, value }) => !value || (column >= left && column < right && row >= top && row < bottom),
    ),
  );
  return paintedAreas === scene.paintedAreas ? scene : { ...scene, paintedAreas };
}

const areaGrid = ({ tileWidth, tileHeight }: Scene): TileGrid => ({
  offset: { x: 0, y: 0 },
  cell: { width: tileWidth, height: tileHeight },
});

function pickArea(bench: Workbench, press: ToolPointer): undefined {
  const { column, row } = cellUnder(areaGrid(currentScene(bench)), press.at);
  const [shaped] = objectsUnder(bench, press).flatMap(({ object: { role } }) =>
    role.kind === 'area' ? role.area : [],
  );
  const areaId = shaped ?? cellAt(currentScene(bench).paintedAreas, column, row);
  if (areaId) setObjectOptions(bench, { areaId });
}

function areaBrush(bench: Workbench, erases: boolean): ToolState {
  const grid = () => areaGrid(currentScene(bench));
  const brushAt = (cell: Cell) => rangeAround(cell, bench.view.getState().objectOptions.areaBrushSize);

  function stroke(press: ToolPointer): ToolState {
    const value = erases || press.alt ? 0 : currentAreaType(bench).id;
    const label = value ? 'Paint area' : 'Erase area';
    let last = cellUnder(grid(), press.at);
    const paintTo = ({ at }: ToolPointer): undefined => {
      const cell = cellUnder(grid(), at);
      const changes: CellChange[] = [];
      for (const { left, top, right, bottom } of cellsAlong(last, cell).map(brushAt)) {
        for (let row = top; row < bottom; row++) {
          for (let column = left; column < right; column++) changes.push({ column, row, value });
        }
      }
      last = cell;
      editScene(bench, label, (scene) => paintAreas(scene, changes));
    };
    bench.document.beginGesture(label);
    paintTo(press);
    return {
      hint: 'Release to finish. Esc cancels the stroke.',
      busy: true,
      move: paintTo,
      up(release) {
        paintTo(release);
        bench.document.commitGesture();
        return resting;
      },
      preview: resting.preview,
    };
  }

  const resting: ToolState = {
    hint: erases
      ? 'Drag to erase painted areas. Area shapes are deleted with the select tool.'
      : 'Drag to paint the area type, or with Alt to erase. Right-click picks a type from the map.',
    down: (press) => (press.button === 'right' ? pickArea(bench, press) : stroke(press)),
    preview: (pointer) =>
      pointer
        ? [rangeMark(grid(), brushAt(cellUnder(grid(), pointer.at)), erases || pointer.alt ? 'danger' : 'accent')]
        : [],
  };
  return resting;
}

export function areaTool(bench: Workbench): ToolState {
  const { areaMethod, overpass } = bench.view.getState().objectOptions;
  if (areaMethod === 'brush' || areaMethod === 'eraser') return areaBrush(bench, areaMethod === 'eraser');
  if (areaMethod === 'fill') return areaFill(bench, (press) => pickArea(bench, press));
  return SHAPE_METHODS[areaMethod](bench, { noun: overpass ? 'overpass' : 'area', role: ROLES.area.create });
}
