import { type Box, boxCentre, intersectBoxes, joinBoxes } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { withBox, withoutBox } from '../../../../core/scene/pieces/region.ts';
import { currentCamera } from '../../../canvas/camera.ts';
import { ARROW_STEPS, type Next, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { cellUnder, rangeBetween, sizeMark } from '../../tiles/index.ts';
import {
  boxOfRange,
  instanceAt,
  outlineOfBox,
  pickInstance,
  selectableBox,
  selectedBoxes,
  selectedPortion,
  selectionGrid,
  selectRegion,
} from '../selection.ts';
import { selectionView } from '../view.ts';
import { hoverMarks, isOnSelection, moveKeys, movingSelection, openingMenu } from './moving.ts';

export function selectRegionTool(editor: EditorStores): ToolState {
  const rangeOf = (from: Point, to: Point) =>
    rangeBetween(cellUnder(selectionGrid(editor), from), cellUnder(selectionGrid(editor), to));
  const region = () => selectedPortion(editor)?.boxes ?? [];
  const pickableAt = (at: Point) => (selectionView(editor).getState().allLayers ? instanceAt(editor, at) : undefined);

  /** The part of the box that is in the scene, if any is. */
  function inScene(box: Box): Box[] {
    const part = intersectBoxes(box, selectableBox(editor));
    return part.left < part.right && part.top < part.bottom ? [part] : [];
  }

  /** Moves the sides of the region's outline, and nothing in it. With no region, it starts one in the middle of the view. */
  function reshape(change: (box: Box) => Box): undefined {
    const [boxes, middle] = [selectedBoxes(editor), currentCamera(editor)];
    const next = inScene(
      boxes.length ? change(boxes.reduce(joinBoxes)) : boxOfRange(selectionGrid(editor), rangeOf(middle, middle)),
    );
    if (next.length) selectRegion(editor, next);
  }

  function outlineKeys(): Record<string, () => Next> {
    const { width, height } = selectionGrid(editor).cell;
    const arrows = Object.entries(ARROW_STEPS).flatMap(([key, [across, down]]) => {
      const grown = (box: Box) => ({ ...box, right: box.right + across * width, bottom: box.bottom + down * height });
      const moved = (box: Box) => ({ ...grown(box), left: box.left + across * width, top: box.top + down * height });
      return [
        [`Shift+${key}`, () => reshape(grown)],
        [`Ctrl+${key}`, () => reshape(moved)],
      ];
    });
    const under = region().length ? pickableAt(boxCentre(region()[0])) : undefined;
    return { ...Object.fromEntries(arrows), ...(under && { 'Shift+Enter': () => pickInstance(editor, under, false) }) };
  }

  const idle: ToolState = {
    hint: 'Drag to select, with Shift to add and Alt to take away. Drag the selection to move it, with Ctrl to copy it.',
    cursorAt: (pointer) => (isOnSelection(editor, pointer) && !pointer.shift ? 'move' : 'crosshair'),
    down(press) {
      const isOn = isOnSelection(editor, press);
      if (press.button === 'left') {
        const reshapes = press.shift || (press.alt && region().length);
        return isOn && !reshapes ? movingSelection(editor, press, idle) : boxing(press);
      }
      const under = !isOn && pickableAt(press.at);
      if (under) pickInstance(editor, under, false);
      return isOn || under ? openingMenu(editor, idle) : selectRegion(editor, []);
    },
    get keys() {
      return { ...outlineKeys(), ...moveKeys(editor) };
    },
    preview: (pointer) => (pointer && pickableAt(pointer.at) ? hoverMarks(editor, pointer) : []),
  };

  function finish(press: ToolPointer, release: ToolPointer): void {
    const range = rangeOf(press.at, release.at);
    const boxes = inScene(boxOfRange(selectionGrid(editor), range));
    const isClick = range.right - range.left === 1 && range.bottom - range.top === 1;
    const reshapes = (press.shift || press.alt) && region().length > 0;
    const under = isClick && !reshapes && pickableAt(press.at);
    if (under) pickInstance(editor, under, press.shift);
    else if (reshapes) selectRegion(editor, boxes.reduce(press.alt ? withoutBox : withBox, region()));
    else selectRegion(editor, isClick && selectedPortion(editor) ? [] : boxes);
  }

  function boxing(press: ToolPointer): ToolState {
    return {
      hint: 'Release to select these cells.',
      busy: true,
      up(release) {
        finish(press, release);
        return idle;
      },
      preview(pointer) {
        const [grid, range] = [selectionGrid(editor), rangeOf(press.at, (pointer ?? press).at)];
        const tone = press.alt && region().length ? 'danger' : 'accent';
        return [
          { kind: 'outline', outline: outlineOfBox(boxOfRange(grid, range)), tone, dashed: true },
          sizeMark(grid, range),
        ];
      },
    };
  }

  return idle;
}
