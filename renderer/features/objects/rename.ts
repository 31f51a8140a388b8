import { followObject } from '../../../core/scene/edits/npc-names.ts';
import { teleportsTo } from '../../../core/scene/edits/object-references.ts';
import { changeObjects } from '../../../core/scene/edits/objects.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { stepLabel } from '../../kernel/view/selection.ts';

/** Teleports and behaviours that name one of the objects follow its new name. */
export function renameObjects(
  editor: EditorStores,
  objects: readonly SceneObject[],
  name: string,
  home = currentScene(editor),
): void {
  const retarget = (object: SceneObject) =>
    object.role.kind === 'teleport' ? { ...object, role: { ...object.role, target: name } } : object;
  editor.document.edit(stepLabel('Rename', objects), (project) => {
    const teleports = objects.flatMap((object) => (name && object.name ? [...teleportsTo(project, home, object)] : []));
    const ids = objects.map(({ id }) => id);
    const renamed = teleports.reduce(
      (changed, [sceneId, found]) => changeScene(changed, sceneId, (scene) => changeObjects(scene, found, retarget)),
      changeScene(project, home.id, (scene) => changeObjects(scene, ids, (object) => ({ ...object, name }))),
    );
    const oneOfEach = new Map(objects.map((object) => [`${object.role.kind} ${object.name}`, object]));
    return [...oneOfEach.values()].reduce((changed, object) => followObject(changed, object, name), renamed);
  });
}
