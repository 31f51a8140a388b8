// Dragging the points and references of the selected object. It works with any tool.
import { boxCentre } from '../../../../core/geometry/box.ts';
import { between, distance, type Point } from '../../../../core/geometry/point.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import { mayReferTo } from '../../../../core/scene/object-types/faults.ts';
import { typeOf } from '../../../../core/scene/object-types/object-type.ts';
import { fieldValue } from '../../../../core/scene/object-types/type-field.ts';
import { itemsOf } from '../../../../core/scene/object-types/values.ts';
import type { MapHandle, Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { selectedObjects, selectObjects } from '../../../kernel/view/selection.ts';
import { type ItemMaker, linkTo, pickingView, pointAt, type Slot, slotLabel, withSlotFilled } from '../values/slots.ts';
import { boxOf, valueLines } from '../values/value-lines.ts';
import { isPlayed } from '../view.ts';
import { pressed } from './gestures.ts';
import { objectsUnder } from './pick.ts';
import { nearestOf, snapped } from './snap.ts';

/** In screen pixels. The + handles stand clear of those that resize the object. */
export const HANDLE_RADIUS = 7;
const ADD_GAP = 24;
const ADD_SPACING = 20;
/** A shorter side of a path has no room for a handle in its middle. */
const SHORTEST_SIDE = 40;

export interface ValueHandle {
  kind: 'item' | 'between' | 'add';
  at: Point;
  /** Where the line starts while it is dragged. */
  from: Point;
  slot: Slot;
  /** The id of the object that it refers to. */
  target?: number;
}

export function valueHandles(editor: EditorStores, pixel: number): ValueHandle[] {
  const [project, scene, selected] = [currentProject(editor), currentScene(editor), selectedObjects(editor)];
  const type = selected.length === 1 && typeOf(project, selected[0].object);
  if (!type || isPlayed(editor) || pickingView(editor).getState().slot) return [];
  const [placed] = selected;
  const owner = { sceneId: scene.id, objectIds: [placed.object.id] };
  const box = boxOf(placed);
  const middle = boxCentre(box);
  const ofItems = valueLines(project, scene, placed).flatMap(({ field, index, from, to, target }): ValueHandle[] => {
    if (index === undefined) return [];
    const slot = { ...owner, field, index };
    const hasRoom = field.type === 'point' && field.drawnAs && field.list && distance(from, to) > SHORTEST_SIDE * pixel;
    const inserting: ValueHandle = {
      kind: 'between',
      at: between(from, to, 0.5),
      from,
      slot: { ...slot, inserts: true },
    };
    return [{ kind: 'item', at: to, from, slot, target }, ...(hasRoom ? [inserting] : [])];
  });
  const open = type.fields
    .filter((field) => field.type === 'point' || field.type === 'reference')
    .map((field) => ({ ...owner, field, index: itemsOf(fieldValue(placed.object, field)).length }))
    .filter(({ field, index }) => index < (field.list ? (field.list.max ?? Infinity) : 1));
  const adding = open.map((slot, row): ValueHandle => {
    const at = { x: box.right + ADD_GAP * pixel, y: middle.y + (row - (open.length - 1) / 2) * ADD_SPACING * pixel };
    return { kind: 'add', at, from: middle, slot };
  });
  return [...ofItems, ...adding];
}

export function valueHandleUnder(editor: EditorStores, { at, pixel }: ToolPointer): ValueHandle | undefined {
  return nearestOf(valueHandles(editor, pixel), (handle) => distance(handle.at, at), HANDLE_RADIUS * pixel);
}

/** The object under the pointer that the slot may refer to. */
export function targetUnder(editor: EditorStores, slot: Slot, pointer: ToolPointer): PlacedObject | undefined {
  const isOwner = (id: number) => currentScene(editor).id === slot.sceneId && slot.objectIds.includes(id);
  return objectsUnder(editor, pointer).find(({ object }) => !isOwner(object.id) && mayReferTo(slot.field, object));
}

/** What the pointer would put into the slot. Undefined for a reference with no fitting object under it. */
export function itemUnder(editor: EditorStores, slot: Slot, pointer: ToolPointer): ItemMaker | undefined {
  const { field } = slot;
  if (field.type === 'point') return pointAt(field, field.grid ? pointer.at : snapped(editor, pointer));
  const target = targetUnder(editor, slot, pointer);
  return target && (() => linkTo(slot, currentScene(editor).id, target.object.id));
}

function dragging(editor: EditorStores, { slot, from }: ValueHandle, idle: ToolState): ToolState {
  const [start, label] = [currentProject(editor), slotLabel(slot)];
  const isReference = slot.field.type === 'reference';
  editor.document.beginGesture(label);
  return {
    hint: isReference ? 'Release on the object to refer to. Esc cancels.' : 'Ctrl switches snapping, and Esc cancels.',
    cursor: 'grabbing',
    busy: true,
    move(pointer) {
      const item = itemUnder(editor, slot, pointer);
      editor.document.edit(label, () => (item ? withSlotFilled(start, slot, item) : start));
      return undefined;
    },
    up() {
      if (currentProject(editor) === start) editor.document.cancelGesture();
      else editor.document.commitGesture();
      return idle;
    },
    preview(pointer): Mark[] {
      if (!pointer || !isReference) return [];
      const placed = targetUnder(editor, slot, pointer);
      return [placed ? { kind: 'hover', placed } : { kind: 'guide', points: [from, pointer.at] }];
    },
  };
}

export const valueMapHandle: MapHandle = (editor, press) => {
  const handle = valueHandleUnder(editor, press);
  if (!handle) return null;
  const { kind, slot, target } = handle;
  function click(): void {
    if (kind === 'item' && press.alt)
      editor.document.edit(slotLabel(slot), (project) => withSlotFilled(project, slot, () => null));
    else if (target !== undefined) selectObjects(editor, [target]);
  }
  return (idle) => pressed(press, idle, click, () => dragging(editor, handle, idle));
};
