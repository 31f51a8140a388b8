// What the panel, the inspector and the commands do with prefabs and instances.
import { counted } from '../../../core/formats/text.ts';
import { boxCentre, growBox } from '../../../core/geometry/box.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { holdsPoint } from '../../../core/scene/pieces/region.ts';
import { boxOfObject } from '../../../core/scene/pieces/take.ts';
import { detachInstances, removePrefab } from '../../../core/scene/prefabs/edits.ts';
import {
  instanceOfObject,
  instancesIn,
  type PlacedInstance,
  usesOfPrefab,
} from '../../../core/scene/prefabs/instances.ts';
import {
  addToPrefab,
  applyOverrides,
  type Override,
  overridesOf,
  resetOverrides,
} from '../../../core/scene/prefabs/overrides.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { cameraFitting, currentCamera } from '../../canvas/camera.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../kernel/editor.ts';
import { focusMap } from '../../kernel/focus.ts';
import { currentProject, currentScene, editScene, openPrefab, showScene } from '../../kernel/view/current.ts';
import { selectedIds, selectedObjects } from '../../kernel/view/selection.ts';
import { activePortion, instanceAt, instancesOfPortion, selectInstances } from '../selection/index.ts';
import { refusesPiece } from '../tiles/index.ts';
import { PLACE_PREFAB, prefabView } from './view.ts';

/** As a share of its longer side. It keeps an open prefab clear of the bar above it. */
const ROOM_ROUND_PREFAB = 0.15;

/** The instance that all the selected objects belong to. */
export function instanceOfSelectedObjects(editor: Editor): PlacedInstance | undefined {
  const scene = currentScene(editor);
  const [first, ...others] = scene.instances ? selectedObjects(editor) : [];
  const placed = first && instanceOfObject(scene, first.object.id);
  return others.every(({ object }) => instanceOfObject(scene, object.id) === placed) ? placed : undefined;
}

/** Those that are selected, or lie in the selected region, or hold the selected objects. */
export function instancesInHand(editor: Editor): PlacedInstance[] {
  const own = instanceOfSelectedObjects(editor);
  return own ? [own] : instancesOfPortion(editor, activePortion(editor));
}

export function loneInstance(editor: Editor): PlacedInstance | undefined {
  const [first, second] = instancesInHand(editor);
  return second ? undefined : first;
}

/** The instance that the selected objects lie on, if none of them belongs to one. */
export function instanceUnderObjects(editor: Editor): PlacedInstance | undefined {
  const scene = currentScene(editor);
  const ids = scene.instances ? selectedIds(editor) : [];
  if (ids.some((id) => instanceOfObject(scene, id))) return undefined;
  const middles = ids
    .flatMap((id) => objectsById(scene).get(id) ?? [])
    .map(({ object }) => boxCentre(boxOfObject(object)));
  const placed = middles.length ? instanceAt(editor, middles[0]) : undefined;
  return placed && middles.every((middle) => holdsPoint(placed.box, middle)) ? placed : undefined;
}

export function addSelectedObjects(editor: Editor): void {
  const placed = instanceUnderObjects(editor);
  if (placed)
    editor.document.edit('Add to prefab', (project) =>
      addToPrefab(project, currentScene(editor), placed, selectedIds(editor)),
    );
}

const knownOverrides = new WeakMap<PlacedInstance, Override[]>();

/** A placed instance belongs to one version of its scene, so its overrides never change. */
export function overridesIn(scene: Scene, placed: PlacedInstance): Override[] {
  const overrides = knownOverrides.get(placed) ?? overridesOf(scene, placed);
  knownOverrides.set(placed, overrides);
  return overrides;
}

export function reset(editor: Editor, instances: readonly PlacedInstance[], overrides?: Override[]): void {
  if (instances.some(({ base }) => refusesPiece(editor, base))) return;
  const resetOne = (scene: Scene, { instance: { id } }: PlacedInstance) => {
    const placed = instancesIn(scene).find(({ instance }) => instance.id === id);
    return placed ? resetOverrides(scene, placed, overrides) : scene;
  };
  const overridden = instances.filter((placed) => overridesIn(currentScene(editor), placed).length);
  editScene(editor, overrides ? 'Reset override' : 'Reset to prefab', (scene) => overridden.reduce(resetOne, scene));
}

export function apply(editor: Editor, placed: PlacedInstance, overrides?: Override[]): void {
  editor.document.edit('Apply to prefab', (project) =>
    applyOverrides(project, currentScene(editor), placed, overrides),
  );
}

export function detach(editor: Editor): void {
  const ids = instancesInHand(editor).map(({ instance }) => instance.id);
  editScene(editor, 'Detach from prefab', (scene) => detachInstances(scene, ids));
}

export function editPrefab(editor: Editor, prefabId: number): void {
  if (!openPrefab(editor)) {
    const instances = instancesInHand(editor).map(({ instance }) => instance.id);
    prefabView(editor).setState({
      cameFrom: { sceneId: currentScene(editor).id, camera: editor.view.getState().camera, instances },
    });
  }
  showScene(editor, prefabId);
  const { bounds } = currentScene(editor);
  const margin = ROOM_ROUND_PREFAB * Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top);
  editor.view.setState(({ viewport }) => ({ camera: cameraFitting(growBox(bounds, margin), viewport) }));
  if (editor.tools.getState().toolId === PLACE_PREFAB) editor.tools.choose('select');
  focusMap();
}

export function closePrefab(editor: Editor): void {
  const { cameFrom } = prefabView(editor).getState();
  showScene(editor, cameFrom?.sceneId ?? currentProject(editor).scenes[0].id);
  editor.view.setState({ camera: cameFrom?.camera ?? null });
  selectInstances(editor, cameFrom?.instances ?? []);
  focusMap();
}

/** Goes on from the selected instance, through every scene. */
export function showNextInstance(editor: Editor, prefabId: number): void {
  const all = usesOfPrefab(currentProject(editor), prefabId).flatMap(({ scene, instances }) =>
    instances.map((placed) => ({ scene, placed })),
  );
  const next = all.at((all.findIndex(({ placed }) => placed === loneInstance(editor)) + 1) % (all.length || 1));
  if (!next) return;
  showScene(editor, next.scene.id);
  editor.tools.choose('select');
  selectInstances(editor, [next.placed.instance.id]);
  editor.view.setState({ camera: { ...boxCentre(next.placed.box), zoom: currentCamera(editor).zoom } });
}

export async function deletePrefab(editor: Editor, { id, name }: Piece): Promise<void> {
  const uses = usesOfPrefab(currentProject(editor), id);
  const choice = uses.length
    ? await askChoice(editor, {
        title: `Delete "${name}"?`,
        message: 'Its instances can stay as plain tiles and objects, or be deleted with it.',
        items: uses.map(({ scene, instances }) => `${counted(instances.length, 'instance')} in "${scene.name}"`),
        danger: 'Delete them too',
        primary: 'Keep them',
      })
    : 'primary';
  if (!choice) return;
  if (openPrefab(editor)?.id === id) closePrefab(editor);
  editor.document.edit('Delete prefab', (project) =>
    removePrefab(project, id, choice === 'danger' ? 'delete' : 'detach'),
  );
}
