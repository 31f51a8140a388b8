import { boxCentre, growBox } from '../../../core/geometry/box.ts';
import { findObject } from '../../../core/scene/find-object.ts';
import type { PlacedObject } from '../../../core/scene/layers.ts';
import { findReferred, missing } from '../../../core/scene/references/reference.ts';
import { arrivalPoint } from '../../../core/scene/teleports.ts';
import { cameraFitting, currentCamera } from '../../canvas/camera.ts';
import { currentProject, currentScene, type EditorStores, showScene } from '../../kernel/view/current.ts';
import { selectedObjects, selectObjects } from '../../kernel/view/selection.ts';
import { boxOfObjects } from './selection-frame.ts';

/** Centres the view on the objects unless all are fully visible. Zooms out if they do not fit. */
export function revealObjects(editor: EditorStores, objects: readonly PlacedObject[]): void {
  if (!objects.length) return;
  const box = growBox(boxOfObjects(objects), 1);
  const { x, y, zoom } = currentCamera(editor);
  const { viewport } = editor.view.getState();
  const across = Math.max(x - box.left, box.right - x) * zoom;
  const down = Math.max(y - box.top, box.bottom - y) * zoom;
  if (across <= viewport.width / 2 && down <= viewport.height / 2) return;
  editor.view.setState({ camera: { ...boxCentre(box), zoom: Math.min(zoom, cameraFitting(box, viewport).zoom) } });
}

export function selectedTeleport(editor: EditorStores) {
  const selected = selectedObjects(editor);
  const role = selected.length === 1 ? selected[0].object.role : undefined;
  return role?.kind === 'teleport' ? role : undefined;
}

/** Shows the scene that the selected teleport leads to, with its target selected or its arrival point in the middle. */
export function followTeleport(editor: EditorStores): void {
  const role = selectedTeleport(editor);
  if (!role) return;
  const scene = role.scene === '' ? currentScene(editor) : findReferred(currentProject(editor).scenes, role.scene);
  const arrival = scene && arrivalPoint(scene, role);
  if (!scene || !arrival) {
    const lacking = scene ? missing('object', role.target) : missing('scene', role.scene);
    const cause = scene && role.target === '' ? 'It has no target yet.' : `It leads to ${lacking}.`;
    editor.notices.show('warning', 'The teleport leads nowhere', [`${cause} Choose one in the Properties panel.`]);
    return;
  }
  showScene(editor, scene.id);
  const target = role.target === '' ? undefined : findObject(scene, role.target);
  selectObjects(editor, target ? [target.object.id] : []);
  if (target) revealObjects(editor, [target]);
  else editor.view.setState({ camera: { ...arrival, zoom: currentCamera(editor).zoom } });
}
