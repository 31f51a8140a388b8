import { counted } from '../../../core/formats/text.ts';
import { boxCentre } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { movedFigure } from '../../../core/scene/edits/figures.ts';
import { preparePaste } from '../../../core/scene/edits/object-copies.ts';
import { cutObjects } from '../../../core/scene/edits/objects.ts';
import { refusesEdits } from '../../kernel/tools/target-layer.ts';
import { currentProject, currentScene, type EditorStores, editScene } from '../../kernel/view/current.ts';
import { selectedIds, selectedObjects, selectObjects, stepLabel } from '../../kernel/view/selection.ts';
import { boxOfObjects, objectView, placeObjects } from '../objects/index.ts';
import { clipboardView } from './view.ts';

export function copyObjects(editor: EditorStores, isCut = false): void {
  const objects = selectedObjects(editor).map(({ object, offset }) => movedFigure(object, offset));
  clipboardView(editor).setState({
    copiedObjects: { sceneId: currentScene(editor).id, objects, isCut },
    copiedTiles: null,
  });
}

export function cutSelection(editor: EditorStores): void {
  copyObjects(editor, true);
  const ids = selectedIds(editor);
  editScene(editor, stepLabel('Cut', ids), (scene) => cutObjects(scene, ids));
  selectObjects(editor, []);
}

/** Pastes centred on `middle`, or in the original position if it is null. Objects on the grid stay on the grid. */
export function pasteObjects(editor: EditorStores, middle: Point | null): void {
  const { copiedObjects } = clipboardView(editor).getState();
  const { snap } = objectView(editor).getState();
  if (!copiedObjects?.objects.length) return;
  const scene = currentScene(editor);
  const from = boxCentre(boxOfObjects(copiedObjects.objects.map((object) => ({ object, offset: { x: 0, y: 0 } }))));
  const shift = (axis: keyof Point, tile: number) => {
    const step = { pixel: 1, half: tile / 2, grid: tile }[snap];
    return middle ? Math.round((middle[axis] - from[axis]) / step) * step : 0;
  };
  const by = { x: shift('x', scene.tileWidth), y: shift('y', scene.tileHeight) };
  const moved = copiedObjects.objects.map((object) => movedFigure(object, by));
  const paste = preparePaste(currentProject(editor), scene, { ...copiedObjects, objects: moved });
  const label = stepLabel('Paste', moved);
  if (
    refusesEdits(
      editor,
      'objects',
      moved.map(({ role }) => role.kind),
    )
  )
    return;
  editor.document.inOneStep(label, () => {
    editor.document.edit(label, () => paste.project);
    placeObjects(editor, label, paste.objects);
  });
  clipboardView(editor).setState({ copiedObjects: { ...paste.copied, objects: copiedObjects.objects } });
  if (paste.lostReferences) {
    editor.notices.show('warning', `The paste let go of ${counted(paste.lostReferences, 'reference')}`, [
      'A property or a road cannot lead to another scene, and nothing can refer to what was deleted.',
    ]);
  }
}
