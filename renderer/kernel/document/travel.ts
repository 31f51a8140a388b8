import { currentProject, showScene, type Workbench } from '../view/current.ts';

/** Undoes or redoes. A step that belongs to one other scene brings it into view, so that no change goes unseen. */
export function travel(bench: Workbench, direction: 'undo' | 'redo'): void {
  const { scenes: scenesBefore, ...before } = currentProject(bench);
  bench.document[direction]();
  const { scenes, ...after } = currentProject(bench);
  const changed = scenes.filter((scene) => !scenesBefore.includes(scene));
  const isOnlyScenes = Object.values(after).every((value, index) => value === Object.values(before)[index]);
  if (changed.length === 1 && isOnlyScenes) showScene(bench, changed[0].id);
}
