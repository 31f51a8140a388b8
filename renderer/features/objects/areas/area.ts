import { cellAt } from '../../../../core/scene/cells.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { type Brush, beginStroke, brushMarks, cellUnder, squareBrush } from '../../tiles/index.ts';
import { circleTool } from '../tools/circle.ts';
import { objectsUnder } from '../tools/pick.ts';
import { polygonTool } from '../tools/polygon.ts';
import { rectangleTool } from '../tools/rectangle.ts';
import { currentAreaType, roleForNewObject } from '../tools/roles.ts';
import { objectView, setObjectOptions } from '../view.ts';
import { areaFill } from './area-fill.ts';
import { PAINTED_AREAS } from './painted-areas.ts';

export const SHAPE_METHODS = { rectangle: rectangleTool, polygon: polygonTool, circle: circleTool };

function pickArea(editor: EditorStores, press: ToolPointer): undefined {
  const { column, row } = cellUnder(PAINTED_AREAS.grid(editor), press.at);
  const [shaped] = objectsUnder(editor, press).flatMap(({ object: { role } }) =>
    role.kind === 'area' ? role.area : [],
  );
  const areaId = shaped ?? cellAt(currentScene(editor).paintedAreas, column, row);
  if (areaId) setObjectOptions(editor, { areaId });
}

function areaBrush(editor: EditorStores, erases: boolean): ToolState {
  function brushFor({ alt }: ToolPointer): Brush {
    const value = erases || alt ? 0 : currentAreaType(editor).id;
    const size = objectView(editor).getState().objectOptions.areaBrushSize;
    return squareBrush(editor, PAINTED_AREAS, value ? 'Paint area' : 'Erase area', size, value);
  }

  const idle: ToolState = {
    hint: erases
      ? 'Drag to erase painted areas. Area shapes are deleted with the select tool.'
      : 'Drag to paint the area type, with Shift for a line and Alt to erase. Right-click picks a type from the map.',
    down: (press) =>
      press.button === 'right' ? pickArea(editor, press) : beginStroke(editor, press, brushFor(press), idle),
    preview: (pointer) => (pointer ? brushMarks(editor, brushFor(pointer), pointer) : []),
  };
  return idle;
}

export function areaTool(editor: EditorStores): ToolState {
  const { areaMethod, overpass } = objectView(editor).getState().objectOptions;
  if (areaMethod === 'brush' || areaMethod === 'eraser') return areaBrush(editor, areaMethod === 'eraser');
  if (areaMethod === 'fill') return areaFill(editor, (press) => pickArea(editor, press));
  return SHAPE_METHODS[areaMethod](editor, {
    noun: overpass ? 'overpass' : 'area',
    role: () => roleForNewObject(editor, 'area'),
  });
}
