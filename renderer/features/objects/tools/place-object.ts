import { newObject } from '../../../../core/scene/defaults.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import { addObjects, nextObjectId, objectNamer } from '../../../../core/scene/edits/objects.ts';
import type { Figure, Role, SceneObject } from '../../../../core/scene/objects.ts';
import { claimLayer, refusesEdits } from '../../../kernel/tools/target-layer.ts';
import { currentScene, editScene, type Workbench } from '../../../kernel/view/current.ts';
import { selectObjects } from '../../../kernel/view/selection.ts';

/** Adds objects, given in map coordinates, as one undo step. False if the layer refuses them. */
export function addToScene(
  bench: Workbench,
  label: string,
  objects: readonly SceneObject[],
  newLayerName = 'Objects',
): boolean {
  const roles = objects.map(({ role }) => role.kind);
  if (refusesEdits(bench, 'objects', roles)) return false;
  bench.document.inOneStep(label, () => {
    const { layer, offset } = claimLayer(bench, 'objects', newLayerName, roles);
    const added = objects.map((object) => movedFigure(object, { x: -offset.x, y: -offset.y }));
    editScene(bench, label, (scene) => addObjects(scene, layer.id, added));
  });
  return true;
}

/** Like `addToScene`, and also selects the objects. */
export function placeObjects(bench: Workbench, label: string, objects: readonly SceneObject[]): boolean {
  if (!addToScene(bench, label, objects)) return false;
  selectObjects(
    bench,
    objects.map(({ id }) => id),
  );
  return true;
}

/** Places one new object, whose name is numbered if taken. Returns its id, or null if the layer refuses it. */
export function placeObject(bench: Workbench, label: string, figure: Figure, role: Role, name = ''): number | null {
  const scene = currentScene(bench);
  const object = newObject(nextObjectId(scene), figure, role, name && objectNamer(scene)(name));
  return placeObjects(bench, label, [object]) ? object.id : null;
}
