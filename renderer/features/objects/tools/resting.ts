// What every object tool does between gestures.
import type { Point } from '../../../../core/geometry/point.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import { ARROW_STEPS, type Next, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type Workbench } from '../../../kernel/view/current.ts';
import {
  editSelected,
  hasSelection,
  idsOf,
  selectedIds,
  selectedObjects,
  selectObjects,
  stepLabel,
} from '../../../kernel/view/selection.ts';
import { objectView } from '../view.ts';
import { objectsUnder } from './pick.ts';

/** The arrow keys move by a pixel, and with Shift by a tile. */
export function nudgeKeys(bench: Workbench, nudge: (by: Point) => void): Record<string, () => Next> {
  const { tileWidth, tileHeight } = currentScene(bench);
  const by = (x: number, y: number) => () => void nudge({ x, y });
  return Object.fromEntries(
    Object.entries(ARROW_STEPS).flatMap(([key, [x, y]]) => [
      [key, by(x, y)],
      [`Shift+${key}`, by(x * tileWidth, y * tileHeight)],
    ]),
  );
}

/** Empty while nothing is selected, so that commands can use these keys. */
export function selectionKeys(bench: Workbench): Record<string, () => Next> {
  if (!hasSelection(bench)) return {};
  const label = stepLabel('Nudge', selectedObjects(bench));
  return {
    ...nudgeKeys(bench, (by) => editSelected(bench, label, (object) => movedFigure(object, by))),
    Escape: () => selectObjects(bench, []),
  };
}

/** Selects what was right-clicked, unless it is in the selection, and opens the map's menu on release. */
export function openMenu(bench: Workbench, press: ToolPointer, resting: ToolState, onSelection = false): ToolState {
  const [under, selected] = [idsOf(objectsUnder(bench, press)), selectedIds(bench)];
  if (!onSelection && !under.some((id) => selected.includes(id))) selectObjects(bench, under.slice(0, 1));
  return {
    hint: resting.hint,
    cursor: 'default',
    busy: true,
    up({ at }) {
      objectView(bench).setState({ menuAt: at });
      return resting;
    },
  };
}
