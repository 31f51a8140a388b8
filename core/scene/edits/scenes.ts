import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';

export function changeEveryScene(project: Project, change: (scene: Scene) => Scene): Project {
  return withFields(project, { scenes: mapShared(project.scenes, change) });
}

/** Like every edit, this shares what it leaves alone, and returns its input when nothing changed. */
export function changeScene(project: Project, sceneId: number, change: (scene: Scene) => Scene): Project {
  return changeEveryScene(project, (scene) => (scene.id === sceneId ? change(scene) : scene));
}
