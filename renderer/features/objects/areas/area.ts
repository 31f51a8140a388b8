import { cellAt } from '../../../../core/scene/cells.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type Workbench } from '../../../kernel/view/current.ts';
import { beginStroke, cellUnder, type Nib, nibMarks, squareNib } from '../../tiles/index.ts';
import { circleTool } from '../tools/circle.ts';
import { objectsUnder } from '../tools/pick.ts';
import { polygonTool } from '../tools/polygon.ts';
import { rectangleTool } from '../tools/rectangle.ts';
import { currentAreaType, ROLES } from '../tools/roles.ts';
import { objectView, setObjectOptions } from '../view.ts';
import { areaFill } from './area-fill.ts';
import { PAINTED_AREAS } from './painted-areas.ts';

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
    const size = objectView(bench).getState().objectOptions.areaBrushSize;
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
  const { areaMethod, overpass } = objectView(bench).getState().objectOptions;
  if (areaMethod === 'brush' || areaMethod === 'eraser') return areaBrush(bench, areaMethod === 'eraser');
  if (areaMethod === 'fill') return areaFill(bench, (press) => pickArea(bench, press));
  return SHAPE_METHODS[areaMethod](bench, { noun: overpass ? 'overpass' : 'area', role: ROLES.area.create });
}
