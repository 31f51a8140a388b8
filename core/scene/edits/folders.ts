// A folder is only a path that scenes name. It exists for as long as a scene lies in it.
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';

/** Forgives backslashes, doubled slashes and spaces round a name. Empty for the top of the list. */
export function folderNames(path = ''): string[] {
  return path
    .split(/[\\/]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function moveToFolder(scene: Scene, path: string | undefined): Scene {
  return withFields(scene, { folder: folderNames(path).join('/') || undefined });
}

/** Takes its subfolders along. A folder that has the new name already gets its scenes. */
export function renameFolder(project: Project, path: string, name: string): Project {
  const old = folderNames(path);
  const scenes = mapShared(project.scenes, (scene) => {
    const own = folderNames(scene.folder);
    if (!old.every((each, level) => each === own[level])) return scene;
    return moveToFolder(scene, own.with(old.length - 1, name).join('/'));
  });
  return withFields(project, { scenes });
}
