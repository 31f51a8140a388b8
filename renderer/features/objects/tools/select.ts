import { distance } from '../../../../core/geometry/point.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { currentCamera } from '../../../canvas/camera.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { idsOf, selectedIds, selectObjects, stepLabel, toggleSelected } from '../../../kernel/view/selection.ts';
import {
  hoverMarks,
  instanceAt,
  isOnSelection,
  moveKeys,
  movingSelection,
  openingMenu,
  pickInstance,
  selectedPortion,
  setSelection,
} from '../../selection/index.ts';
import { duplicateSelection } from './copies.ts';
import { dragBox, dragSelection, pressed, shortNumber } from './gestures.ts';
import { handleMarks, handleUnder } from './handles.ts';
import { openMenu, selectionKeys } from './idle.ts';
import { objectsTouching, objectsUnder } from './pick.ts';
import { draggedTo, nearestOf, snapPoints, straightened } from './snap.ts';

/** The corner of `grabbed` that is nearest the press is the one that snaps. */
function move(editor: EditorStores, press: ToolPointer, idle: ToolState, grabbed: PlacedObject): ToolState {
  const held = nearestOf(snapPoints(grabbed), (point) => distance(point, press.at)) ?? press.at;
  let ignored: Set<number> | undefined;
  return dragSelection(editor, {
    label: stepLabel(press.alt ? 'Duplicate' : 'Move', selectedIds(editor)),
    hint: 'Shift moves along one axis, Ctrl switches snapping, and Esc cancels.',
    cursor: 'move',
    idle,
    prepare: press.alt ? () => duplicateSelection(editor, { x: 0, y: 0 }) : undefined,
    changeAt(pointer) {
      ignored ??= new Set(selectedIds(editor));
      const to = straightened(held, draggedTo(editor, held, press, pointer, ignored), pointer);
      const by = { x: to.x - held.x, y: to.y - held.y };
      return { change: (object) => movedFigure(object, by), caption: `${shortNumber(by.x)}, ${shortNumber(by.y)}` };
    },
  });
}

export function selectTool(editor: EditorStores): ToolState {
  const holdsInstances = () => selectedPortion(editor)?.boxes.length === 0;
  /** An instance is picked by its tiles, where none of its objects or of others is in the way. */
  const instanceUnder = (pointer: ToolPointer) =>
    objectsUnder(editor, pointer).length ? undefined : instanceAt(editor, pointer.at);
  const isOnInstances = (pointer: ToolPointer) => holdsInstances() && isOnSelection(editor, pointer);

  function click(press: ToolPointer): undefined {
    const instance = instanceUnder(press);
    const adding = press.shift || press.ctrl;
    if (instance && !(adding && selectedIds(editor).length)) return pickInstance(editor, instance, adding);
    setSelection(editor, null);
    const [under, selected] = [idsOf(objectsUnder(editor, press)), selectedIds(editor)];
    const beneath = press.alt ? under.findIndex((id) => selected.includes(id)) + 1 : 0;
    const id = under.at(beneath % (under.length || 1));
    if (!press.shift && !press.ctrl) selectObjects(editor, id === undefined ? [] : [id]);
    else if (id !== undefined) toggleSelected(editor, id);
  }

  function drag(press: ToolPointer): ToolState {
    if (isOnInstances(press) && !press.shift) return movingSelection(editor, press, idle);
    setSelection(editor, null);
    const [under, selected] = [objectsUnder(editor, press), selectedIds(editor)];
    const inSelection = under.find(({ object }) => selected.includes(object.id));
    const grabbed = inSelection ?? (press.shift ? undefined : under[0]);
    if (!grabbed) {
      const kept = press.shift || press.ctrl ? selected : [];
      return dragBox(press, idle, (box) =>
        selectObjects(editor, [...new Set([...kept, ...idsOf(objectsTouching(editor, box))])]),
      );
    }
    if (!inSelection) selectObjects(editor, [grabbed.object.id]);
    return move(editor, press, idle, grabbed);
  }

  function menu(press: ToolPointer): ToolState {
    if (isOnInstances(press)) return openingMenu(editor, idle);
    const instance = instanceUnder(press);
    if (instance) return pickInstance(editor, instance, false) ?? openingMenu(editor, idle);
    return setSelection(editor, null) ?? openMenu(editor, press, idle);
  }

  const idle: ToolState = {
    hint: 'Click or drag a box to select, with Shift to add. Drag to move, with Alt to copy. Double-click edits vertices.',
    cursorAt: (pointer) =>
      handleUnder(editor, pointer)?.cursor ??
      (objectsUnder(editor, pointer).length || isOnInstances(pointer) ? 'move' : 'default'),
    down(press) {
      if (press.button === 'right') return menu(press);
      const handle = handleUnder(editor, press);
      return pressed(
        press,
        idle,
        () => (handle && !objectsUnder(editor, press).length ? undefined : click(press)),
        () => handle?.drag(press, idle) ?? drag(press),
      );
    },
    get keys() {
      return holdsInstances() ? moveKeys(editor) : selectionKeys(editor);
    },
    preview(pointer) {
      const under = pointer && !handleUnder(editor, pointer) ? objectsUnder(editor, pointer).slice(0, 1) : [];
      const hovered = under.filter(({ object }) => !editor.view.getState().objectIds.includes(object.id));
      return [
        ...(under.length ? [] : hoverMarks(editor, pointer)),
        ...hovered.map((placed): Mark => ({ kind: 'hover', placed })),
        ...handleMarks(editor, pointer?.pixel ?? 1 / currentCamera(editor).zoom, pointer),
      ];
    },
  };
  return idle;
}
