import { renameObjects } from '../../../core/scene/edits/rename.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { stepLabel } from '../../kernel/view/selection.ts';

export function rename(
  editor: EditorStores,
  objects: readonly SceneObject[],
  name: string,
  home = currentScene(editor),
) {
  const ids = objects.map(({ id }) => id);
  editor.document.edit(stepLabel('Rename', objects), (project) => renameObjects(project, home.id, ids, name));
}
