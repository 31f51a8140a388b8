import { currentProject, showScene, type Workbench } from '../view/current.ts';

/** If the step changes exactly one scene, that scene is shown, so that the user sees the change. */
export function travel(bench: Workbench, direction: 'undo' | 'redo'): void {
  const { scenes: scenesBefore, ...before } = currentProject(bench);
  bench.document[direction]();
  const { scenes, ...after } = currentProject(bench);
  const changed = scenes.filter((scene) => !scenesBefore.includes(scene));
  const isOnlyScenes = Object.values(after).every((value, index) => value === Object.values(before)[index]);
  if (changed.length === 1 && isOnlyScenes) showScene(bench, changed[0].id);
}
