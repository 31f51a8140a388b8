import { distance } from '../../../../core/geometry/point.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { currentCamera } from '../../../canvas/camera.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { idsOf, selectedIds, selectObjects, stepLabel, toggleSelected } from '../../../kernel/view/selection.ts';
import { duplicateSelection } from './copies.ts';
import { dragBox, dragSelection, pressed, shortNumber } from './gestures.ts';
import { gripMarks, gripUnder } from './grips.ts';
import { objectsTouching, objectsUnder } from './pick.ts';
import { openMenu, selectionKeys } from './resting.ts';
import { draggedTo, nearestOf, snapPoints, straightened } from './snap.ts';

/** The corner of `grabbed` that is nearest the press is the one that snaps. */
function move(bench: Workbench, press: ToolPointer, resting: ToolState, grabbed: PlacedObject): ToolState {
  const held = nearestOf(snapPoints(grabbed), (point) => distance(point, press.at)) ?? press.at;
  let ignored: Set<number> | undefined;
  return dragSelection(bench, {
    label: stepLabel(press.alt ? 'Duplicate' : 'Move', selectedIds(bench)),
    hint: 'Shift moves along one axis, Ctrl switches snapping, and Esc cancels.',
    cursor: 'move',
    resting,
    prepare: press.alt ? () => duplicateSelection(bench, { x: 0, y: 0 }) : undefined,
    changeAt(pointer) {
      ignored ??= new Set(selectedIds(bench));
      const to = straightened(held, draggedTo(bench, held, press, pointer, ignored), pointer);
      const by = { x: to.x - held.x, y: to.y - held.y };
      return { change: (object) => movedFigure(object, by), caption: `${shortNumber(by.x)}, ${shortNumber(by.y)}` };
    },
  });
}

export function selectTool(bench: Workbench): ToolState {
  function click(press: ToolPointer): void {
    const [under, selected] = [idsOf(objectsUnder(bench, press)), selectedIds(bench)];
    const beneath = press.alt ? under.findIndex((id) => selected.includes(id)) + 1 : 0;
    const id = under.at(beneath % (under.length || 1));
    if (!press.shift && !press.ctrl) selectObjects(bench, id === undefined ? [] : [id]);
    else if (id !== undefined) toggleSelected(bench, id);
  }

  function drag(press: ToolPointer): ToolState {
    const [under, selected] = [objectsUnder(bench, press), selectedIds(bench)];
    const inSelection = under.find(({ object }) => selected.includes(object.id));
    const grabbed = inSelection ?? (press.shift ? undefined : under[0]);
    if (!grabbed) {
      const kept = press.shift || press.ctrl ? selected : [];
      return dragBox(press, resting, (box) =>
        selectObjects(bench, [...new Set([...kept, ...idsOf(objectsTouching(bench, box))])]),
      );
    }
    if (!inSelection) selectObjects(bench, [grabbed.object.id]);
    return move(bench, press, resting, grabbed);
  }

  const resting: ToolState = {
    hint: 'Click or drag a box to select, with Shift to add. Drag to move, with Alt to copy. Double-click edits vertices.',
    cursorAt: (pointer) =>
      gripUnder(bench, pointer)?.cursor ?? (objectsUnder(bench, pointer).length ? 'move' : 'default'),
    down(press) {
      if (press.button === 'right') return openMenu(bench, press, resting);
      const grip = gripUnder(bench, press);
      return pressed(
        press,
        resting,
        () => (grip && !objectsUnder(bench, press).length ? undefined : click(press)),
        () => grip?.drag(press, resting) ?? drag(press),
      );
    },
    get keys() {
      return selectionKeys(bench);
    },
    preview(pointer) {
      const under = pointer && !gripUnder(bench, pointer) ? objectsUnder(bench, pointer).slice(0, 1) : [];
      const hovered = under.filter(({ object }) => !bench.view.getState().objectIds.includes(object.id));
      return [
        ...hovered.map((placed): Mark => ({ kind: 'hover', placed })),
        ...gripMarks(bench, pointer?.pixel ?? 1 / currentCamera(bench).zoom, pointer),
      ];
    },
  };
  return resting;
}
