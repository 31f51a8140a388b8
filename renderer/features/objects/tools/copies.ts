import type { Point } from '../../../../core/geometry/point.ts';
import { pastePiece } from '../../../../core/scene/pieces/put.ts';
import { portionOfObjects } from '../../../../core/scene/pieces/region.ts';
import { takePiece } from '../../../../core/scene/pieces/take.ts';
import { removePortion } from '../../../../core/scene/prefabs/edits.ts';
import { currentProject, currentScene, type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { selectedIds, selectObjects, stepLabel } from '../../../kernel/view/selection.ts';

/** Copies the selection within its layers, and selects the copies. */
export function duplicateSelection(editor: EditorStores, by: Point): void {
  const [scene, ids] = [currentScene(editor), selectedIds(editor)];
  const taken = takePiece(scene, portionOfObjects(scene, ids));
  if (!taken) return;
  const { piece, placement } = taken;
  const to = { ...placement, x: placement.x + by.x, y: placement.y + by.y };
  const { project, portion } = pastePiece(currentProject(editor), scene, { piece }, to);
  editor.document.edit(stepLabel('Duplicate', ids), () => project);
  selectObjects(editor, portion.objects);
}

export function deleteSelection(editor: EditorStores): void {
  const ids = selectedIds(editor);
  editScene(editor, stepLabel('Delete', ids), (scene) => removePortion(scene, portionOfObjects(scene, ids)));
  selectObjects(editor, []);
}
