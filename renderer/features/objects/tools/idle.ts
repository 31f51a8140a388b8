// What every object tool does between gestures.
import type { Point } from '../../../../core/geometry/point.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import { ARROW_STEPS, type Next, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import {
  editSelected,
  hasSelection,
  idsOf,
  selectedIds,
  selectedObjects,
  selectObjects,
  stepLabel,
} from '../../../kernel/view/selection.ts';
import { openingMenu } from '../../selection/index.ts';
import { objectsUnder } from './pick.ts';

/** The arrow keys move by a pixel, and with Shift by a tile. */
export function nudgeKeys(editor: EditorStores, nudge: (by: Point) => void): Record<string, () => Next> {
  const { tileWidth, tileHeight } = currentScene(editor);
  const by = (x: number, y: number) => () => void nudge({ x, y });
  return Object.fromEntries(
    Object.entries(ARROW_STEPS).flatMap(([key, [x, y]]) => [
      [key, by(x, y)],
      [`Shift+${key}`, by(x * tileWidth, y * tileHeight)],
    ]),
  );
}

/** Empty while nothing is selected, so that commands can use these keys. */
export function selectionKeys(editor: EditorStores): Record<string, () => Next> {
  if (!hasSelection(editor)) return {};
  const label = stepLabel('Nudge', selectedObjects(editor));
  return {
    ...nudgeKeys(editor, (by) => editSelected(editor, label, (object) => movedFigure(object, by))),
    Escape: () => selectObjects(editor, []),
  };
}

/** Selects what was right-clicked, unless it is in the selection, and opens the map's menu on release. */
export function openMenu(editor: EditorStores, press: ToolPointer, idle: ToolState, onSelection = false): ToolState {
  const [under, selected] = [idsOf(objectsUnder(editor, press)), selectedIds(editor)];
  if (!onSelection && !under.some((id) => selected.includes(id))) selectObjects(editor, under.slice(0, 1));
  return openingMenu(editor, idle);
}
