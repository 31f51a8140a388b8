// What is selected, looked up in the scene.
import { type Box, boxAround, boxCorners } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import type { CellRange } from '../../../core/scene/cells.ts';
import { cornerOf, type Grid, rangeInScene } from '../../../core/scene/pieces/cell-layers.ts';
import { holdsPoint, isLockedInstance, portionIn } from '../../../core/scene/pieces/region.ts';
import { NO_PORTION, type Portion } from '../../../core/scene/pieces/take.ts';
import { instancesIn, type PlacedInstance } from '../../../core/scene/prefabs/instances.ts';
import type { Scene } from '../../../core/scene/project.ts';
import type { Editor } from '../../kernel/editor.ts';
import { targetLayer } from '../../kernel/tools/target-layer.ts';
import { currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { sceneGrid, targetGrid } from '../tiles/index.ts';
import { type Selection, selectionView } from './view.ts';

/** The one layer that a region is of, or null for all. */
export function selectionLayerId(editor: EditorStores): number | null {
  return selectionView(editor).getState().allLayers ? null : (targetLayer(editor, 'tiles')?.layer.id ?? 0);
}

export function selectionGrid(editor: EditorStores): Grid {
  return selectionView(editor).getState().allLayers ? sceneGrid(currentScene(editor)) : targetGrid(editor);
}

export function boxOfRange(grid: Grid, { left, top, right, bottom }: CellRange): Box {
  return boxAround([cornerOf(grid, left, top), cornerOf(grid, right, bottom)]);
}

/** Round all the cells that can be selected. */
export function selectableBox(editor: EditorStores): Box {
  return boxOfRange(selectionGrid(editor), rangeInScene(currentScene(editor), selectionGrid(editor)));
}

export function floatingOf(editor: EditorStores): Selection['floating'] {
  const floating = selectionView(editor).getState().selection?.floating;
  const holds =
    floating?.revision === editor.document.getState().revision && floating.layerId === selectionLayerId(editor);
  return holds ? floating : undefined;
}

function portionOf(scene: Scene, { boxes, instances }: Selection, layerId: number | null): Portion | null {
  if (boxes.length) return layerId === null ? portionIn(scene, boxes) : { ...NO_PORTION, boxes, cellLayers: [layerId] };
  const ids = new Set(instances);
  const living = instancesIn(scene).flatMap(({ instance }) => (ids.has(instance.id) ? instance.id : []));
  return living.length ? { ...NO_PORTION, instances: living } : null;
}

const known = new WeakMap<Selection, { scene: Scene; layerId: number | null; portion: Portion | null }>();

/** Returns the same portion until the selection or the scene changes. */
export function selectedPortion(editor: EditorStores): Portion | null {
  const { selection } = selectionView(editor).getState();
  if (!selection || editor.view.getState().objectIds.length) return null;
  const floating = floatingOf(editor);
  if (floating) return floating.portion;
  const [scene, layerId, latest] = [currentScene(editor), selectionLayerId(editor), known.get(selection)];
  if (latest?.scene === scene && latest.layerId === layerId) return latest.portion;
  const portion = portionOf(scene, selection, layerId);
  known.set(selection, { scene, layerId, portion });
  return portion;
}

/** The selection, if the tool in hand shows it. Both select tools show instances, and one of them a region. */
export function activePortion(editor: Editor): Portion | null {
  const { toolId } = editor.tools.getState();
  const isRegion = selectionView(editor).getState().selection?.boxes.length;
  return toolId === 'selectTiles' || (toolId === 'select' && !isRegion) ? selectedPortion(editor) : null;
}

export function instancesOfPortion(editor: EditorStores, portion: Portion | null): PlacedInstance[] {
  const ids = new Set(portion?.instances);
  return ids.size ? instancesIn(currentScene(editor)).filter(({ instance }) => ids.has(instance.id)) : [];
}

export function setSelection(editor: EditorStores, selection: Selection | null): undefined {
  if (selection) editor.view.setState({ objectIds: [], vertices: [], activePanel: null });
  if (selection || selectionView(editor).getState().selection) selectionView(editor).setState({ selection });
}

export const selectRegion = (editor: EditorStores, boxes: Box[]) =>
  setSelection(editor, boxes.length ? { boxes, instances: [] } : null);

export const selectInstances = (editor: EditorStores, instances: number[]) =>
  setSelection(editor, instances.length ? { boxes: [], instances } : null);

/** The topmost whose bounds hold the point, of those that are not on a locked layer. */
export function instanceAt(editor: EditorStores, at: Point): PlacedInstance | undefined {
  const scene = currentScene(editor);
  return instancesIn(scene).findLast((placed) => holdsPoint(placed.box, at) && !isLockedInstance(scene, placed));
}

/** With `adding`, the instance joins or leaves the selected ones. */
export function pickInstance(editor: EditorStores, { instance: { id } }: PlacedInstance, adding: boolean): undefined {
  const portion = adding ? selectedPortion(editor) : null;
  const ids = portion && !portion.boxes.length ? portion.instances : [];
  selectInstances(editor, ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

/** The region's boxes, or else those of the selected instances. */
export function selectedBoxes(editor: EditorStores): Box[] {
  const portion = selectedPortion(editor);
  return portion?.boxes.length ? portion.boxes : instancesOfPortion(editor, portion).map(({ box }) => box);
}

export const outlineOfBox = (box: Box) => ({ points: boxCorners(box), closed: true, radius: 0 });
