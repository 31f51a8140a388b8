import { newObject } from '../../core/scene/defaults.ts';
import { addObjects, nextObjectId } from '../../core/scene/edits/objects.ts';
import type { Figure, Role } from '../../core/scene/objects.ts';
import { currentScene, editScene, type Workbench } from '../document/current.ts';
import { claimLayer, refusesEdits } from './target-layer.ts';

/** Adds an object, given in map coordinates, as one undo step. Returns its id, or null if the layer refuses it. */
export function placeObject(bench: Workbench, label: string, figure: Figure, role: Role): number | null {
  if (refusesEdits(bench, 'objects')) return null;
  bench.document.beginGesture(label);
  const { layer, offset } = claimLayer(bench, 'objects', 'Objects');
  const id = nextObjectId(currentScene(bench));
  const object = newObject(id, { ...figure, x: figure.x - offset.x, y: figure.y - offset.y }, role);
  editScene(bench, label, (scene) => addObjects(scene, layer.id, [object]));
  bench.document.commitGesture();
  return id;
}
