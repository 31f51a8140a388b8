import { currentProject, type EditorStores, showScene } from '../view/current.ts';

/** If the step changes exactly one scene, that scene is shown, so that the user sees the change. */
export function undoOrRedo(editor: EditorStores, direction: 'undo' | 'redo'): void {
  const { scenes: scenesBefore, ...before } = currentProject(editor);
  const conflicts = editor.document[direction]().map(({ message }) => message);
  if (conflicts.length) editor.notices.show('warning', `Part of this step was not ${direction}ne`, conflicts);
  const { scenes, ...after } = currentProject(editor);
  const changed = scenes.filter((scene) => !scenesBefore.includes(scene));
  const isOnlyScenes = Object.values(after).every((value, index) => value === Object.values(before)[index]);
  if (changed.length === 1 && isOnlyScenes) showScene(editor, changed[0].id);
}
