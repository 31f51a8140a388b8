import { currentScene, type EditorStores, sceneKey } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { foldersAbove } from './scene-rows.ts';

interface SceneListView {
  filter: string;
  /** By path. */
  openFolders: readonly string[];
  /** The scene and folder that were last revealed. */
  revealed: string;
}

export const sceneListView = defineViewSlice<SceneListView>(
  { filter: '', openFolders: [], revealed: '' },
  { withProject: ['filter', 'openFolders', 'revealed'] },
);

export function setFoldersOpen(editor: EditorStores, paths: readonly string[], isOpen: boolean): void {
  const { openFolders } = sceneListView(editor).getState();
  if (paths.every((path) => openFolders.includes(path) === isOpen)) return;
  const others = openFolders.filter((path) => !paths.includes(path));
  sceneListView(editor).setState({ openFolders: isOpen ? [...others, ...paths] : others });
}

/** Opens the folders above a scene when it comes into view, or moves to another folder. */
export function revealShownScene(editor: EditorStores): void {
  function reveal(): void {
    const now = `${sceneKey(editor)} ${currentScene(editor).folder}`;
    if (now === sceneListView(editor).getState().revealed) return;
    sceneListView(editor).setState({ revealed: now });
    setFoldersOpen(editor, foldersAbove(currentScene(editor)), true);
  }
  editor.view.subscribe(reveal);
  editor.document.subscribe(reveal);
}
