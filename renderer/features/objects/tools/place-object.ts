import { newObject } from '../../../../core/scene/defaults.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import { addObjects, newObjectId, objectNamer } from '../../../../core/scene/edits/objects.ts';
import type { Figure, Role, SceneObject } from '../../../../core/scene/objects.ts';
import { claimLayer, refusesEdits } from '../../../kernel/tools/target-layer.ts';
import { currentScene, type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { selectObjects } from '../../../kernel/view/selection.ts';

/** Adds objects, given in map coordinates, as one undo step. False if the layer refuses them. */
export function addToScene(
  editor: EditorStores,
  label: string,
  objects: readonly SceneObject[],
  newLayerName = 'Objects',
): boolean {
  const roles = objects.map(({ role }) => role.kind);
  if (refusesEdits(editor, 'objects', roles)) return false;
  editor.document.inOneStep(label, () => {
    const { layer, offset } = claimLayer(editor, 'objects', newLayerName, roles);
    const added = objects.map((object) => movedFigure(object, { x: -offset.x, y: -offset.y }));
    editScene(editor, label, (scene) => addObjects(scene, layer.id, added));
  });
  return true;
}

/** Like `addToScene`, and also selects the objects. */
export function placeObjects(editor: EditorStores, label: string, objects: readonly SceneObject[]): boolean {
  if (!addToScene(editor, label, objects)) return false;
  selectObjects(
    editor,
    objects.map(({ id }) => id),
  );
  return true;
}

/** Places one new object, whose name is numbered if taken. Returns its id, or null if the layer refuses it. */
export function placeObject(editor: EditorStores, label: string, figure: Figure, role: Role, name = ''): number | null {
  const scene = currentScene(editor);
  const object = newObject(newObjectId(scene), figure, role, name && objectNamer(scene)(name));
  return placeObjects(editor, label, [object]) ? object.id : null;
}
