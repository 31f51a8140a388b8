import { boxCentre } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { movedFigure } from '../../../core/scene/edits/figures.ts';
import { copiesFor } from '../../../core/scene/edits/object-copies.ts';
import { addObjects, removeObjects } from '../../../core/scene/edits/objects.ts';
import { currentProject, currentScene, editScene, type Workbench } from '../../document/current.ts';
import { selectedIds, selectedObjects, selectObjects, stepLabel } from '../../document/selection.ts';
import { boxOfObjects } from '../../document/selection-frame.ts';
import { placeObjects } from '../place-object.ts';

/** Copies the selection within its layers, and selects the copies. */
export function duplicateSelection(bench: Workbench, by: Point): void {
  const selected = selectedObjects(bench);
  const originals = selected.map(({ object }) => movedFigure(object, by));
  const copies = copiesFor(currentProject(bench), currentScene(bench), originals, true);
  const layerIds = [...new Set(selected.map(({ layerId }) => layerId))];
  const copiesOn = (layerId: number) => copies.filter((_, index) => selected[index].layerId === layerId);
  editScene(bench, stepLabel('Duplicate', selected), (scene) =>
    layerIds.reduce((changed, layerId) => addObjects(changed, layerId, copiesOn(layerId)), scene),
  );
  selectObjects(
    bench,
    copies.map(({ id }) => id),
  );
}

export function deleteSelection(bench: Workbench, verb = 'Delete'): void {
  const ids = selectedIds(bench);
  editScene(bench, stepLabel(verb, ids), (scene) => removeObjects(scene, ids));
  selectObjects(bench, []);
}

export function copySelection(bench: Workbench): void {
  const objects = selectedObjects(bench).map(({ object, offset }) => movedFigure(object, offset));
  bench.view.setState({ copiedObjects: { sceneId: currentScene(bench).id, objects }, copiedTiles: null });
}

/** Pastes round `middle`, or with none where they were copied from. What was on the grid stays on it. */
export function pasteObjects(bench: Workbench, middle: Point | null): void {
  const { copiedObjects, snap } = bench.view.getState();
  if (!copiedObjects?.objects.length) return;
  const scene = currentScene(bench);
  const from = boxCentre(boxOfObjects(copiedObjects.objects.map((object) => ({ object, offset: { x: 0, y: 0 } }))));
  const shift = (axis: keyof Point, tile: number) => {
    const step = { pixel: 1, half: tile / 2, grid: tile }[snap];
    return middle ? Math.round((middle[axis] - from[axis]) / step) * step : 0;
  };
  const by = { x: shift('x', scene.tileWidth), y: shift('y', scene.tileHeight) };
  const moved = copiedObjects.objects.map((object) => movedFigure(object, by));
  const copies = copiesFor(currentProject(bench), scene, moved, copiedObjects.sceneId === scene.id);
  placeObjects(bench, stepLabel('Paste', copies), copies);
}
