import type { Project, Scene } from '../project.ts';

/** The list after `change` on each element, or the same list when no element changed. */
export function mapShared<T>(elements: T[], change: (element: T) => T): T[] {
  const changed = elements.map(change);
  return changed.some((element, index) => element !== elements[index]) ? changed : elements;
}

/** Like every edit, this shares what it leaves alone, and returns its input when nothing changed. */
export function changeScene(project: Project, sceneId: number, change: (scene: Scene) => Scene): Project {
  const scenes = mapShared(project.scenes, (scene) => (scene.id === sceneId ? change(scene) : scene));
  return scenes === project.scenes ? project : { ...project, scenes };
}
