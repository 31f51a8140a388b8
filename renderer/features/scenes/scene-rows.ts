import { foldName } from '../../../core/formats/paths.ts';
import { folderNames } from '../../../core/scene/edits/folders.ts';
import type { Scene } from '../../../core/scene/project.ts';

export type SceneRow =
  | { kind: 'scene'; scene: Scene; depth: number }
  | { kind: 'folder'; path: string; name: string; count: number; isOpen: boolean; depth: number };

interface Entry {
  scene: Scene;
  folders: string[];
}

/** Every word must be somewhere in the scene's name or folder, in any letter case. */
export function filterScenes(scenes: readonly Scene[], filter: string): Scene[] {
  const words = foldName(filter).split(/\s+/);
  return scenes.filter(({ name, folder = '' }) => words.every((word) => foldName(`${folder}/${name}`).includes(word)));
}

/** The rows of the scene list, in the project's order. A folder stands where its first scene would. */
export function sceneRows(scenes: readonly Scene[], isOpen: (path: string) => boolean): SceneRow[] {
  function rowsOf(entries: readonly Entry[], depth: number): SceneRow[] {
    const groups = new Map<string | Scene, Entry[]>();
    for (const entry of entries) {
      const key = entry.folders[depth] ?? entry.scene;
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push(entry);
    }
    return [...groups].flatMap(([key, group]): SceneRow[] => {
      if (typeof key !== 'string') return [{ kind: 'scene', scene: key, depth }];
      const path = group[0].folders.slice(0, depth + 1).join('/');
      const folder = { kind: 'folder', path, name: key, count: group.length, isOpen: isOpen(path), depth } as const;
      return folder.isOpen ? [folder, ...rowsOf(group, depth + 1)] : [folder];
    });
  }
  return rowsOf(
    scenes.map((scene) => ({ scene, folders: folderNames(scene.folder) })),
    0,
  );
}

/** The paths of the scene's folder and of those above it. */
export function foldersAbove({ folder }: Scene): string[] {
  return folderNames(folder).map((_, level, names) => names.slice(0, level + 1).join('/'));
}
