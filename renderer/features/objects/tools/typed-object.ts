// Places objects of one of the project's types.
import { boxAround } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { newObjectId, objectNamer } from '../../../../core/scene/edits/objects.ts';
import { type ObjectType, typeOf } from '../../../../core/scene/object-types/object-type.ts';
import { newObjectOfType } from '../../../../core/scene/object-types/objects.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { currentCamera } from '../../../canvas/camera.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { objectView } from '../view.ts';
import { hasMoved, shortNumber } from './gestures.ts';
import { selectionKeys } from './idle.ts';
import { readyToDraw } from './object-template.ts';
import { placeObjects } from './place-object.ts';
import { snapped, snappedToGrid } from './snap.ts';

/** The type that the object tool places, if it places one. */
export function typeInHand(editor: EditorStores): ObjectType | undefined {
  return typeOf(currentProject(editor), { type: objectView(editor).getState().objectOptions.placingType });
}

export function typedObjectTool(editor: EditorStores, chosen: ObjectType): ToolState {
  // The type may be edited while it is in hand.
  const type = () => typeInHand(editor);

  /** On the grid, the pivot has the same place in its cell as in the object. */
  function objectAt({ at, ctrl }: { at: Point; ctrl: boolean }): SceneObject | undefined {
    const [held, { tileWidth, tileHeight }] = [type(), currentScene(editor)];
    if (!held) return undefined;
    const inCell = { x: Math.round(held.pivot.x * tileWidth), y: Math.round(held.pivot.y * tileHeight) };
    const corner = snappedToGrid(editor, { at: { x: at.x - inCell.x, y: at.y - inCell.y }, ctrl });
    return newObjectOfType(currentProject(editor), held, 0, { x: corner.x + inCell.x, y: corner.y + inCell.y });
  }

  /** A drag gives a plain shape its size. Any other object follows the pointer. */
  function objectBetween(press: ToolPointer, pointer: ToolPointer): SceneObject | undefined {
    const object = objectAt(pointer);
    const { left, top, right, bottom } = boxAround([snapped(editor, press), snapped(editor, pointer)]);
    const kind = object?.shape.kind;
    const isSized =
      (kind === 'rectangle' || kind === 'ellipse') && hasMoved(press, pointer) && left < right && top < bottom;
    return object && isSized
      ? { ...object, x: left, y: top, shape: { kind, width: right - left, height: bottom - top } }
      : object;
  }

  function put(object: SceneObject | undefined): ToolState {
    const [scene, name] = [currentScene(editor), type()?.name];
    if (object && name)
      placeObjects(editor, `Add ${name}`, [{ ...object, id: newObjectId(scene), name: objectNamer(scene)(name) }]);
    return idle;
  }

  const ghost = (object: SceneObject | undefined): Mark[] => (object ? [{ kind: 'object', object }] : []);

  const holding = (press: ToolPointer): ToolState => ({
    hint: 'Release to place it. Esc cancels.',
    busy: true,
    up: (release) => put(objectBetween(press, release)),
    preview(pointer) {
      const object = objectBetween(press, pointer ?? press);
      const size = object && pointer && hasMoved(press, pointer) && 'width' in object.shape && object.shape;
      const text = size && `${shortNumber(size.width)} × ${shortNumber(size.height)}`;
      return [...ghost(object), ...(text ? [{ kind: 'label', at: pointer.at, text } as const] : [])];
    },
  });

  const ready = readyToDraw(
    editor,
    { role: () => type()?.role ?? chosen.role },
    `Click to place the ${chosen.name}, or press Enter to put it in the middle. Ctrl switches snapping.`,
    holding,
    (pointer) => ghost(objectAt(pointer)),
  );
  const idle: ToolState = {
    ...ready,
    get keys() {
      return { ...selectionKeys(editor), Enter: () => put(objectAt({ at: currentCamera(editor), ctrl: false })) };
    },
  };
  return idle;
}
