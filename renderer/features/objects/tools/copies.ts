import type { Point } from '../../../../core/geometry/point.ts';
import { movedFigure } from '../../../../core/scene/edits/figures.ts';
import { preparePaste } from '../../../../core/scene/edits/object-copies.ts';
import { addObjects, removeObjects } from '../../../../core/scene/edits/objects.ts';
import { currentProject, currentScene, type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { selectedIds, selectedObjects, selectObjects, stepLabel } from '../../../kernel/view/selection.ts';

/** Copies the selection within its layers, and selects the copies. */
export function duplicateSelection(editor: EditorStores, by: Point): void {
  const selected = selectedObjects(editor);
  const originals = selected.map(({ object }) => movedFigure(object, by));
  const home = currentScene(editor);
  const copies = preparePaste(currentProject(editor), home, { sceneId: home.id, objects: originals }).objects;
  const layerIds = [...new Set(selected.map(({ layerId }) => layerId))];
  const copiesOn = (layerId: number) => copies.filter((_, index) => selected[index].layerId === layerId);
  editScene(editor, stepLabel('Duplicate', selected), (scene) =>
    layerIds.reduce((changed, layerId) => addObjects(changed, layerId, copiesOn(layerId)), scene),
  );
  selectObjects(
    editor,
    copies.map(({ id }) => id),
  );
}

export function deleteSelection(editor: EditorStores): void {
  const ids = selectedIds(editor);
  editScene(editor, stepLabel('Delete', ids), (scene) => removeObjects(scene, ids));
  selectObjects(editor, []);
}
