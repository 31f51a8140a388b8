import { InputError } from '../../errors.ts';
import type { Project, Scene } from '../project.ts';
import { refersTo } from '../references/reference.ts';
import { mapShared, withFields } from '../sharing.ts';
import { isJoinedTo, sharedEdge } from '../world.ts';
import { elementWithId } from './names.ts';

/** The ids of two scenes. */
export type ScenePair = readonly [number, number];

/** Changes both scenes of each pair, so that a join works both ways. */
function editPairs(
  project: Project,
  pairs: readonly ScenePair[],
  edit: (scene: Scene, other: Scene) => Scene,
): Project {
  const edited = new Map(project.scenes.map((scene) => [scene.id, scene]));
  for (const pair of pairs) {
    const [first, second] = pair.map((id) => edited.get(id) ?? elementWithId(project.scenes, id, 'scene'));
    edited.set(first.id, edit(first, second)).set(second.id, edit(second, first));
  }
  return withFields(project, { scenes: mapShared(project.scenes, (scene) => edited.get(scene.id) ?? scene) });
}

/** Lets bodies walk across the edge that each pair shares. */
export function joinScenes(project: Project, pairs: readonly ScenePair[]): Project {
  return editPairs(project, pairs, (scene, other) => {
    if (!sharedEdge(scene, other))
      throw new InputError(`"${scene.name}" and "${other.name}" share no edge in a world, so they cannot be joined.`);
    return isJoinedTo(scene, other) ? scene : { ...scene, joins: [...(scene.joins ?? []), other.id] };
  });
}

export function separateScenes(project: Project, pairs: readonly ScenePair[]): Project {
  return editPairs(project, pairs, withoutJoin);
}

export function withoutJoin(scene: Scene, other: Scene): Scene {
  if (!isJoinedTo(scene, other)) return scene;
  const joins = scene.joins?.filter((join) => !refersTo(join, other));
  return withFields(scene, { joins: joins?.length ? joins : undefined });
}
