import { joinScenes, type ScenePair, separateScenes } from '../../../core/scene/edits/joins.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { findReferred } from '../../../core/scene/references/reference.ts';
import { isJoinedTo, touchingPairs } from '../../../core/scene/world.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';

export const areJoined = (a: Scene, b: Scene) => isJoinedTo(a, b) && isJoinedTo(b, a);

export function joinablePairs(scenes: readonly Scene[]): ScenePair[] {
  return touchingPairs(scenes).flatMap(([a, b]) => (areJoined(a, b) ? [] : [[a.id, b.id] as const]));
}

/** Each pair once, whether or not its scenes still touch. */
export function joinedPairs(scenes: readonly Scene[]): [Scene, Scene][] {
  return scenes.flatMap((scene) =>
    (scene.joins ?? []).flatMap((join): [Scene, Scene][] => {
      const other = findReferred(scenes, join);
      return other && (scene.id < other.id || !isJoinedTo(other, scene)) ? [[scene, other]] : [];
    }),
  );
}

export function setJoined(editor: EditorStores, pairs: readonly ScenePair[], isJoined: boolean): void {
  if (isJoined) tryEdit(editor, 'Join scenes', (project) => joinScenes(project, pairs));
  else tryEdit(editor, 'Separate scenes', (project) => separateScenes(project, pairs));
}

/** Returns how many pairs it joined. */
export function joinAllTouching(editor: EditorStores): number {
  const pairs = joinablePairs(currentProject(editor).scenes);
  setJoined(editor, pairs, true);
  return pairs.length;
}
