import { mapBases, mapPieces } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';

/** For a change that must reach all the cells and objects of a project: those of prefabs and stamps too. */
export function changeEveryScene(project: Project, change: (scene: Scene) => Scene): Project {
  const withBases = (scene: Scene) => change(mapBases(scene, change));
  return withFields(mapPieces(project, withBases), { scenes: mapShared(project.scenes, withBases) });
}

/** All that can be opened and drawn on. */
export function scenesAndPrefabs({ scenes, prefabs }: Project): readonly Scene[] {
  return prefabs ? [...scenes, ...prefabs] : scenes;
}

export function changeScenesAndPrefabs(project: Project, change: (scene: Scene) => Scene): Project {
  const { scenes, prefabs } = project;
  return withFields(project, { scenes: mapShared(scenes, change), prefabs: prefabs && mapShared(prefabs, change) });
}

/**
 * Like every edit, this shares what it leaves alone, and returns its input when nothing changed. The id may be a
 * prefab's, whose instances then wait for `followPrefabs`.
 */
export function changeScene(project: Project, sceneId: number, change: (scene: Scene) => Scene): Project {
  return changeScenesAndPrefabs(project, (scene) => (scene.id === sceneId ? change(scene) : scene));
}
