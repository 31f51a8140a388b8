import type { Point } from '../../../core/geometry/point.ts';
import { changeObjects, type ObjectChange } from '../../../core/scene/edits/objects.ts';
import { type Layer, layersOfKind, type PlacedObject } from '../../../core/scene/layers.ts';
import { chooseLayer, currentScene, type EditorStores, editScene } from './current.ts';

export interface SelectedObject extends PlacedObject {
  layerId: number;
}

const NONE: readonly SelectedObject[] = [];
const known = new WeakMap<readonly number[], { layers: Layer[]; selected: readonly SelectedObject[] }>();

/** Bottom first, without deleted or locked objects. Returns the same array until the selection or the scene changes. */
export function selectedObjects(editor: EditorStores): readonly SelectedObject[] {
  const { objectIds } = editor.view.getState();
  if (!objectIds.length) return NONE;
  const { layers } = currentScene(editor);
  const latest = known.get(objectIds);
  if (latest?.layers === layers) return latest.selected;
  const ids = new Set(objectIds);
  const selected = layersOfKind(layers, 'objects').flatMap(({ layer, offset, locked }) =>
    locked
      ? []
      : layer.objects.filter(({ id }) => ids.has(id)).map((object) => ({ object, offset, layerId: layer.id })),
  );
  known.set(objectIds, { layers, selected });
  return selected;
}

export const idsOf = (placed: readonly PlacedObject[]) => placed.map(({ object }) => object.id);
export const selectedIds = (editor: EditorStores) => idsOf(selectedObjects(editor));
export const hasSelection = (editor: EditorStores) => selectedObjects(editor).length > 0;

/** Also selects the topmost object's layer, so that the next object is drawn there. */
export function selectObjects(editor: EditorStores, objectIds: readonly number[]): undefined {
  editor.view.setState({ objectIds, vertices: [], activePanel: null });
  const top = selectedObjects(editor).at(-1);
  if (top) chooseLayer(editor, top.layerId);
  // Choosing a layer drops the selection.
  editor.view.setState({ objectIds });
}

export function toggleSelected(editor: EditorStores, id: number): undefined {
  const ids = selectedIds(editor);
  selectObjects(editor, ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

/** Such as "Move object" or "Move 3 objects". */
export function stepLabel(verb: string, { length }: readonly unknown[]): string {
  return length === 1 ? `${verb} object` : `${verb} ${length} objects`;
}

export function editSelected(editor: EditorStores, label: string, change: ObjectChange): void {
  editScene(editor, label, (scene) => changeObjects(scene, selectedIds(editor), change));
}

/** A point of the map in the coordinates of a layer with this offset. */
export const inLayer = ({ x, y }: Point, offset: Point): Point => ({ x: x - offset.x, y: y - offset.y });
export const onMap = ({ x, y }: Point, offset: Point): Point => ({ x: x + offset.x, y: y + offset.y });
