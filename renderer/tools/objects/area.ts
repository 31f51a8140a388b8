import { cellAt } from '../../../core/scene/cells.ts';
import { currentScene, type Workbench } from '../../document/current.ts';
import { setObjectOptions } from '../../document/selection.ts';
import { beginStroke, type Nib, nibMarks, squareNib } from '../stroke.ts';
import { cellUnder } from '../tile-grid.ts';
import type { ToolPointer, ToolState } from '../tool.ts';
import { areaFill } from './area-fill.ts';
import { circleTool } from './circle.ts';
import { PAINTED_AREAS } from './painted-areas.ts';
import { objectsUnder } from './pick.ts';
import { polygonTool } from './polygon.ts';
import { rectangleTool } from './rectangle.ts';
import { currentAreaType, ROLES } from './roles.ts';

export const SHAPE_METHODS = { rectangle: rectangleTool, polygon: polygonTool, circle: circleTool };

function pickArea(bench: Workbench, press: ToolPointer): undefined {
  const { column, row } = cellUnder(PAINTED_AREAS.grid(bench), press.at);
  const [shaped] = objectsUnder(bench, press).flatMap(({ object: { role } }) =>
    role.kind === 'area' ? role.area : [],
  );
  const areaId = shaped ?? cellAt(currentScene(bench).paintedAreas, column, row);
  if (areaId) setObjectOptions(bench, { areaId });
}

function areaBrush(bench: Workbench, erases: boolean): ToolState {
  function nibFor({ alt }: ToolPointer): Nib {
    const value = erases || alt ? 0 : currentAreaType(bench).id;
    const size = bench.view.getState().objectOptions.areaBrushSize;
    return squareNib(bench, PAINTED_AREAS, value ? 'Paint area' : 'Erase area', size, value);
  }

  const resting: ToolState = {
    hint: erases
      ? 'Drag to erase painted areas. Area shapes are deleted with the select tool.'
      : 'Drag to paint the area type, with Shift for a line and Alt to erase. Right-click picks a type from the map.',
    down: (press) =>
      press.button === 'right' ? pickArea(bench, press) : beginStroke(bench, press, nibFor(press), resting),
    preview: (pointer) => (pointer ? nibMarks(bench, nibFor(pointer), pointer) : []),
  };
  return resting;
}

export function areaTool(bench: Workbench): ToolState {
  const { areaMethod, overpass } = bench.view.getState().objectOptions;
  if (areaMethod === 'brush' || areaMethod === 'eraser') return areaBrush(bench, areaMethod === 'eraser');
  if (areaMethod === 'fill') return areaFill(bench, (press) => pickArea(bench, press));
  return SHAPE_METHODS[areaMethod](bench, { noun: overpass ? 'overpass' : 'area', role: ROLES.area.create });
}
