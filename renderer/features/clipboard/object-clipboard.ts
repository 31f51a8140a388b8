import { boxCentre } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { movedFigure } from '../../../core/scene/edits/figures.ts';
import { copiesFor } from '../../../core/scene/edits/object-copies.ts';
import { currentProject, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { selectedObjects, stepLabel } from '../../kernel/view/selection.ts';
import { boxOfObjects, objectView, placeObjects } from '../objects/index.ts';
import { clipboardView } from './view.ts';

export function copyObjects(editor: EditorStores): void {
  const objects = selectedObjects(editor).map(({ object, offset }) => movedFigure(object, offset));
  clipboardView(editor).setState({ copiedObjects: { sceneId: currentScene(editor).id, objects }, copiedTiles: null });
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
  const copies = copiesFor(currentProject(editor), scene, moved, copiedObjects.sceneId === scene.id);
  placeObjects(editor, stepLabel('Paste', copies), copies);
}
