import type { Orientation } from '../../../core/scene/pieces/instance.ts';
import { UPRIGHT } from '../../../core/scene/pieces/orientation.ts';
import { prefabWithId } from '../../../core/scene/prefabs/instances.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';
import type { Camera } from '../../kernel/view/view.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export const PLACE_PREFAB = 'prefab';

interface PrefabView {
  prefabId: number | null;
  orientation: Orientation;
  /** Where the user was before opening a prefab. */
  cameFrom: { sceneId: number; camera: Camera | null; instances: number[] } | null;
}

export const prefabView = defineViewSlice<PrefabView>(
  { prefabId: null, orientation: UPRIGHT, cameFrom: null },
  { withProject: ['prefabId', 'orientation', 'cameFrom'] },
);

/** The one that the tool places. */
export function chosenPrefab(editor: EditorStores) {
  const project = currentProject(editor);
  return prefabWithId(project, prefabView(editor).getState().prefabId) ?? project.prefabs?.at(0);
}

export function holdPrefab(editor: Editor, prefabId: number): void {
  if (chosenPrefab(editor)?.id !== prefabId) prefabView(editor).setState({ prefabId, orientation: UPRIGHT });
  editor.tools.choose(PLACE_PREFAB);
}
